//! Word lists that no library supplies, by ISO 639-1 code. Words are parted by spaces.

/// Languages that write ordinal numbers with a full stop.
pub(crate) const DOTTED_ORDINALS: &str = "cs da de et eu fi hr hu lv no pl sk sl sr tr";

/// Titles that turn up in text of any language.
pub(crate) const COMMON_TITLES: &str = "Mr Mrs Ms Dr Prof vs cf";

/// Other abbreviations that turn up in text of any language.
pub(crate) const COMMON_ABBREVIATIONS: &str =
    "St Jr Sr Inc Corp Co Ltd Bros etc ca approx Nr Fig fig Vol vol pp Tel Ph.D";

/// A language's titles, and its other abbreviations.
pub(crate) fn abbreviations(code: &str) -> (&'static str, &'static str) {
    match code {
        "en" => (
            "Adm Amb Atty Brig Capt Cdr Cmdr Col Cpl Det Drs Fr Ft Gen Gov Govs Hon Insp Lt Maj \
             Messrs Msgr Mt Mx Pfc Pres Pvt Rep Reps Rev Rt Sen Sens Sgt Spc Supt e.g i.e v viz",
            "Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec Mon Tue Tues Wed Thu Thur Thurs Fri \
             Sat Ala Ariz Ark Calif Colo Conn Del Fla Ga Ill Ind Kan Kans Ky La Md Mass Mich Minn \
             Miss Mo Mont Neb Nev Okla Ont Ore Pa Tenn Tex Va Vt Wash Wis Wyo W.Va Ave Blvd Rd Ste \
             Assn Cos Dept Univ Pty Esq Ch Sec Eq No Nos al co corp inc ltd dept est ext ft lb \
             lbs oz hr hrs min sq st mt jr",
        ),
        "fr" => (
            "M MM Mme Mmes Mlle Me Mgr Pr Ste av bd ex",
            "janv févr fév avr juil juill sept oct nov déc art chap éd env hab min tél apr J.-C",
        ),
        "de" => (
            "Hr Fr Dipl Ing bzw vgl sog ggf evtl inkl exkl zzgl bspw z.B d.h geb ehem",
            "Jan Feb Febr Apr Aug Sep Sept Okt Nov Dez Mio Mill Mrd Tsd Abs Art Bd Jh Str Std Min \
             usw max mind rd",
        ),
        "es" => (
            "Sr Sra Sres Srta Dra Dña Lic Ing Gral Avda Av Sta Sto Excmo EE ej",
            "UU EE.UU Ud Uds Cía pág págs núm art aprox ene feb abr ago sept oct nov dic",
        ),
        "pt" => (
            "Sr Sra Srs Srta Dra Profa Eng Av Exmo Sta Sto Gen Cel Dep Sen",
            "Ltda Cia pág art aprox séc jan fev abr jun jul ago nov",
        ),
        "it" => (
            "Sig sig Dott dott dr prof Avv avv Ing ing On on Sen sen Mons mons Gen",
            "ecc art pag sec",
        ),
        "nl" => ("dhr mevr mr dr drs ir ing prof bijv o.a d.w.z", "enz nr blz jan feb okt nov dec"),
        "ru" | "uk" | "be" | "bg" => (
            "ул вул пр просп пер пл им ім проф акад доц св ген пос дер оз см напр тов",
            "гг вв тыс тис млн млрд руб грн коп обл стр рис др долл кв ст англ лат",
        ),
        "pl" | "cs" | "sk" => (
            "ul al prof dr inż ing Ing doc ks św sv gen płk np např napr tzw tzv tj m.in im",
            "tys tis mln mld mil proc godz ok itd itp atd str",
        ),
        "da" | "no" | "sv" => ("hr dr prof bl.a f.eks t.ex dvs", "kl kr nr mio mia mill osv"),
        "tr" => ("Doç Av Sn Op", "vb Cad Sok Mah"),
        _ => ("", ""),
    }
}

/// Words that deny. Of a two-part negation only the part that always denies is listed.
pub(crate) fn negations(code: &str) -> &'static str {
    match code {
        "en" => "not no never none nobody nothing nowhere neither nor cannot without unable",
        "fr" => "ne n non pas jamais aucun aucune rien sans ni",
        "de" => {
            "nicht kein keine keinen keinem keiner keines nie niemals niemand nichts ohne weder"
        }
        "es" => "no nunca jamás nadie nada ningún ninguno ninguna sin ni tampoco",
        "pt" => "não nunca jamais ninguém nada nenhum nenhuma sem nem",
        "it" => "non mai nessuno nessuna nessun niente nulla senza né",
        "ca" => "no mai ningú sense ni",
        "ro" => "nu niciodată nimeni nimic niciun nicio fără nici",
        "nl" | "af" => "niet nie geen nooit niemand niets zonder",
        "sv" => "inte ej ingen inget inga aldrig",
        "da" | "no" => "ikke ingen intet aldrig aldri uden uten",
        "fi" | "et" => "ei eivät eikä ettei ilman pole",
        "hu" => "nem nincs soha sem nélkül",
        "pl" | "cs" | "sk" | "sl" | "hr" => "nie ne není nije nisu nigdy nikdy nikt nikdo bez",
        "ru" | "uk" | "be" | "bg" | "sr" | "mk" => "не нет ни ні немає няма никто никогда без није",
        "el" => "δεν μην όχι ποτέ χωρίς",
        "tr" => "değil yok hiç asla",
        "id" => "tidak tak bukan belum tanpa",
        "vi" => "không chưa chẳng",
        "ar" => "لا لم لن ليس ليست بدون",
        "fa" => "نه نیست بدون هرگز",
        "he" => "לא אין ללא בלי",
        "hi" | "mr" => "नहीं न नाही बिना",
        "th" => "ไม่ ไม่มี ไม่ได้",
        "ko" => "안 못 않다 않았다 않는다 않을 없다 없었다 아니다 못했다",
        "zh" => {
            "不 没 沒 没有 沒有 未 无 無 非 不会 不會 不是 不再 不能 并未 並未 尚未 无法 無法 无人 并不 不予"
        }
        "ja" => "ない なかった なかっ なく なし ません せん ず いない しない できない ありません",
        _ => "",
    }
}

/// Number words with their values. Words for "one" that also serve as articles are left out.
pub(crate) fn numbers(code: &str) -> &'static str {
    match code {
        "en" => {
            "zero=0 one=1 two=2 three=3 four=4 five=5 six=6 seven=7 eight=8 nine=9 ten=10 \
             eleven=11 twelve=12 dozen=12 thirteen=13 fourteen=14 fifteen=15 sixteen=16 \
             seventeen=17 eighteen=18 nineteen=19 twenty=20 thirty=30 forty=40 fifty=50 sixty=60 \
             seventy=70 eighty=80 ninety=90 hundred=100 thousand=1e3 million=1e6 billion=1e9 \
             bn=1e9 trillion=1e12 third=3 fourth=4 fifth=5 sixth=6 seventh=7 eighth=8 ninth=9 \
             tenth=10"
        }
        "fr" => {
            "deux=2 trois=3 quatre=4 cinq=5 six=6 sept=7 huit=8 neuf=9 dix=10 onze=11 douze=12 \
             treize=13 quatorze=14 quinze=15 seize=16 vingt=20 trente=30 quarante=40 cinquante=50 \
             soixante=60 cent=100 cents=100 mille=1e3 million=1e6 millions=1e6 milliard=1e9 \
             milliards=1e9"
        }
        "de" => {
            "zwei=2 drei=3 vier=4 fünf=5 sechs=6 sieben=7 acht=8 neun=9 zehn=10 elf=11 zwölf=12 \
             fünfzehn=15 zwanzig=20 dreißig=30 vierzig=40 fünfzig=50 hundert=100 tausend=1e3 \
             million=1e6 millionen=1e6 mio=1e6 milliarde=1e9 milliarden=1e9 mrd=1e9"
        }
        "es" => {
            "dos=2 tres=3 cuatro=4 cinco=5 seis=6 siete=7 ocho=8 nueve=9 diez=10 once=11 doce=12 \
             trece=13 catorce=14 quince=15 veinte=20 treinta=30 cuarenta=40 cincuenta=50 cien=100 \
             mil=1e3 millón=1e6 millones=1e6"
        }
        "pt" => {
            "dois=2 duas=2 três=3 quatro=4 cinco=5 seis=6 sete=7 oito=8 nove=9 dez=10 onze=11 \
             doze=12 quinze=15 vinte=20 trinta=30 quarenta=40 cinquenta=50 cem=100 mil=1e3 \
             milhão=1e6 milhões=1e6 bilhão=1e9 bilhões=1e9"
        }
        "it" => {
            "due=2 tre=3 quattro=4 cinque=5 sette=7 otto=8 nove=9 dieci=10 undici=11 dodici=12 \
             trenta=30 mille=1e3 mila=1e3 milione=1e6 milioni=1e6 miliardo=1e9 miliardi=1e9"
        }
        "ru" => {
            "два=2 две=2 двух=2 двое=2 три=3 трех=3 трое=3 четыре=4 пять=5 пяти=5 шесть=6 семь=7 \
             восемь=8 девять=9 десять=10 двенадцать=12 двадцать=20 тридцать=30 сорок=40 сто=100 \
             тысяч=1e3 тысячи=1e3 тыс=1e3 млн=1e6 миллион=1e6 миллиона=1e6 миллионов=1e6 млрд=1e9 \
             миллиард=1e9 миллиарда=1e9 миллиардов=1e9"
        }
        "zh" | "ja" => {
            "二=2 两=2 三=3 四=4 五=5 六=6 七=7 八=8 九=9 十=10 十一=11 十二=12 十五=15 二十=20 三十=30 \
             百=100 千=1e3 万=1e4 萬=1e4 亿=1e8 億=1e8"
        }
        _ => "",
    }
}

/// Function words that the stop-word library lacks.
pub(crate) fn extra_stop_words(code: &str) -> &'static str {
    match code {
        "en" => {
            "would could also us however though although yet whose upon among within onto via per \
             whether since around across along toward towards mr mrs ms lrb rrb"
        }
        "fr" => {
            "a cet cette cela ça celui celle ceux elles leurs dont où plus comme aussi si être avoir \
             tout tous toute toutes entre depuis lors alors donc car chez vers après avant sous très"
        }
        _ => "",
    }
}

/// The library lists these as halves of contractions, which are whole words here.
pub(crate) fn not_stop_words(code: &str) -> &'static str {
    if code == "en" { "won don haven ma" } else { "" }
}
