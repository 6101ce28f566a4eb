//! The vocabulary of news outcomes, by language. Words are parted by spaces and match by stem.

pub(crate) struct Lists {
    pub(crate) code: &'static str,
    pub(crate) light: &'static str,
    pub(crate) denials: &'static str,
    pub(crate) prospective: &'static str,
    pub(crate) days: &'static str,
    pub(crate) corrections: &'static str,
    /// At most 32 scales. Words on one side stand for each other.
    pub(crate) opposites: &'static [[&'static str; 2]],
    /// At most 64 groups. The dead, the injured and the missing come first.
    pub(crate) groups: &'static [&'static str],
}

const NONE: Lists = Lists {
    code: "",
    light: "",
    denials: "",
    prospective: "",
    days: "",
    corrections: "",
    opposites: &[],
    groups: &[],
};

pub(crate) const LANGUAGES: [Lists; 9] =
    [ENGLISH, FRENCH, GERMAN, SPANISH, PORTUGUESE, ITALIAN, RUSSIAN, CHINESE, JAPANESE];

const ENGLISH: Lists = Lists {
    code: "en",
    light: "say said tell told according report announce state add note spokesman spokeswoman \
            spokesperson official authorities statement take took taken make made get got go went \
            gone come came put give gave given set use keep kept remain stay stand stood lie reach \
            hold held carry bring brought look live place part total number amount figure people \
            person one approximately roughly nearly almost least already still currently \
            yesterday today recently earlier later new near nearby local must may might shall \
            expect plan due schedule intend hope want per cent well away back following ago \
            meanwhile longer including another several many much time early late work happen occur suffer \
            next pm every current morning afternoon evening night",
    denials: "fail refuse deny",
    prospective: "will would may might could should expect plan intend due schedule propose \
                  hope want aim likely consider threaten seek",
    days: "monday tuesday wednesday thursday friday saturday sunday",
    corrections: "later update correct revise now latest risen",
    opposites: &[
        [
            "approve accept pass allow permit authorise authorize grant endorse uphold upheld ratify adopt",
            "reject block veto ban overturn revoke quash prohibit forbid forbidden",
        ],
        ["open reopen resume restart restore", "close shut suspend halt"],
        ["begin began begun start launch commence", "end finish stop cease conclude"],
        [
            "rise rose risen increase climb grow grew grown gain jump raise surge soar higher up",
            "fall fell fallen decrease drop decline shrink shrank cut reduce slump plunge lower down",
        ],
        ["win won victory", "lose lost defeat"],
        ["convict guilty", "acquit innocent cleared"],
        ["arrest detain jail imprison capture", "release freed escape"],
        ["alive survive", "dead die died"],
        ["found recover rescue", "missing stolen vanish"],
        ["proceed ahead continue", "cancel scrap abandon postpone delay shelve"],
        ["support favour favor", "oppose against"],
        ["confirm admit", "retract dispute"],
        ["safe", "unsafe dangerous"],
        ["profit surplus", "loss deficit"],
        ["hire appoint recruit", "sack dismiss resign quit"],
        ["buy bought acquire", "sell sold sale"],
        ["improve better", "worsen worse deteriorate"],
        ["succeed success", "failure collapse"],
        ["positive", "negative"],
        ["legal lawful", "illegal unlawful"],
        ["impose introduce", "lift repeal withdraw withdrew withdrawn"],
        ["above more exceed", "below less fewer"],
        ["before", "after"],
        ["this current", "next"],
        ["am", "pm"],
        ["least minimum", "most maximum"],
        ["morning", "afternoon evening night"],
        ["all every", "few"],
        ["true genuine", "false fake"],
        ["north northern northbound", "south southern southbound"],
        ["east eastern eastbound", "west western westbound"],
    ],
    groups: &[
        "kill dead die died death toll fatality bodies perish",
        "injure injury wound hurt",
        "missing unaccounted",
        "company firm business corporation",
        "customer shopper consumer client buyer",
        "worker employee staff job",
        "resident inhabitant villager householder neighbour neighbor",
        "home house household dwelling",
        "pupil student children child schoolchildren",
        "fire blaze flames",
        "quake earthquake tremor",
        "strike struck hit",
        "strike walkout stoppage",
        "destroy gut wreck raze demolish",
        "investigate probe inquiry examine",
        "police officer detective",
        "cost price worth",
        "talks negotiation",
        "deal agreement accord pact",
        "ship vessel boat",
        "plane aircraft jet",
        "car vehicle",
        "lorry truck",
        "shop store",
        "factory plant",
        "repair fix mend",
        "crash collision accident",
        "explosion blast",
        "kilometre kilometer km",
        "kilogram kilo kg",
        "metre meter",
        "tonne ton",
        "believe think thought suspect",
        "demand ask request",
        "run ran operate lead led manage",
        "move head travel",
        "found find discover unearth",
        "steal stole stolen theft",
        "choose chose chosen pick select name decide",
        "postpone delay defer",
        "complete finalise finalize finish",
        "fly flew flown",
        "build built construct",
        "pay paid wage salary",
        "fight fought battle tackle",
    ],
};

const FRENCH: Lists = Lists {
    code: "fr",
    light: "dit déclare annonce indique selon précise affirme fait faire personnes nombre environ \
            près désormais déjà encore toujours reste cent hier",
    denials: "refuse échoue dément",
    prospective: "sera seront va vont devrait pourrait prévu envisage",
    days: "lundi mardi mercredi jeudi vendredi samedi dimanche",
    corrections: "désormais corrigé révisé nouveau",
    opposites: &[
        ["approuvé accepté adopté autorisé validé", "rejeté refusé interdit bloqué"],
        ["ouvert ouverte rouvert rouverte rouvrir repris", "fermé coupé suspendu"],
        ["hausse augmenté progressé monté", "baisse diminué reculé chuté"],
        ["gagné remporté", "perdu"],
        ["condamné coupable", "acquitté relaxé innocent"],
        ["maintenu confirmé", "annulé reporté abandonné"],
        ["arrêté interpellé", "libéré relâché"],
        ["vivant retrouvé", "disparu"],
    ],
    groups: &[
        "mort morte tué décès décédé bilan",
        "blessé",
        "disparu",
        "entreprise société",
        "incendie feu",
    ],
};

const GERMAN: Lists = Lists {
    code: "de",
    light: "sagte laut teilte erklärte angaben zufolge wurde wurden worden menschen personen zahl \
            rund etwa inzwischen bereits bleibt",
    prospective: "soll sollen will könnte geplant plant",
    days: "montag dienstag mittwoch donnerstag freitag samstag sonntag",
    corrections: "inzwischen korrigiert später",
    opposites: &[
        [
            "genehmigt gebilligt erlaubt angenommen zugestimmt",
            "abgelehnt verboten gestoppt untersagt",
        ],
        ["geöffnet offen eröffnet freigegeben", "geschlossen gesperrt"],
        ["gestiegen steigt stieg erhöht", "gesunken gefallen sinkt sank fiel gesenkt"],
        ["gewonnen gewann gewinnt", "verloren verlor verliert"],
        ["verurteilt schuldig", "freigesprochen unschuldig"],
        ["bestätigt stattfinden", "abgesagt verschoben"],
        ["festgenommen verhaftet", "freigelassen"],
    ],
    groups: &[
        "tote getötet starben todesopfer",
        "verletzt",
        "vermisst",
        "firma unternehmen",
        "brand feuer",
    ],
    ..NONE
};

const SPANISH: Lists = Lists {
    code: "es",
    light: "dijo según afirmó anunció informó sido personas número cerca aproximadamente sigue ciento quiere pretende planea",
    days: "lunes martes miércoles jueves viernes sábado domingo",
    opposites: &[
        ["aprobó aprobado aceptó autorizó", "rechazó rechazado prohibió denegó"],
        ["abierto abrió reabrió reabierto", "cerrado cerró cortado suspendió"],
        ["subió subida aumentó creció", "bajó bajada cayó disminuyó"],
        ["ganó", "perdió"],
        ["condenado culpable", "absuelto inocente"],
        ["confirmó mantiene", "canceló aplazó anuló"],
        ["detenido arrestado", "liberado"],
    ],
    groups: &[
        "muertos murieron fallecidos muertes",
        "heridos",
        "desaparecidos",
        "empresa compañía",
        "incendio fuego llamas",
    ],
    ..NONE
};

const PORTUGUESE: Lists = Lists {
    code: "pt",
    light: "disse segundo afirmou anunciou informou sido pessoas número cerca continua cento feira",
    opposites: &[
        ["aprovou aprovado aceitou autorizou", "rejeitou rejeitado proibiu vetou"],
        ["aberto abriu reabriu reaberto", "fechado fechou encerrado suspendeu"],
        ["subiu aumentou cresceu", "caiu desceu diminuiu"],
        ["ganhou venceu", "perdeu"],
        ["condenado culpado", "absolvido inocente"],
        ["confirmou manteve", "cancelou adiou"],
    ],
    groups: &[
        "mortos morreram mortes",
        "feridos",
        "desaparecidos",
        "empresa companhia",
        "incêndio fogo",
    ],
    ..NONE
};

const ITALIAN: Lists = Lists {
    code: "it",
    light: "detto secondo dichiarato annunciato stato persone numero circa cento",
    days: "lunedì martedì mercoledì giovedì venerdì sabato domenica",
    opposites: &[
        ["approvato accettato autorizzato", "respinto bocciato vietato"],
        ["aperto riaperto", "chiuso sospeso"],
        ["aumentato salito cresciuto", "diminuito sceso calato"],
        ["vinto", "perso"],
        ["condannato colpevole", "assolto innocente"],
        ["confermato", "annullato rinviato"],
    ],
    groups: &["morti vittime uccisi", "feriti", "dispersi"],
    ..NONE
};

const RUSSIAN: Lists = Lists {
    code: "ru",
    light: "сказал заявил сообщил данным словам человек число около примерно",
    days: "понедельник вторник среду четверг пятницу субботу воскресенье",
    opposites: &[
        ["одобрил одобрен утвердил разрешил принял", "отклонил отклонен запретил отверг"],
        ["открыт открыли возобновили", "закрыт закрыли перекрыт приостановили"],
        ["вырос выросло увеличилось повысил", "упал снизилось сократилось понизил"],
        ["выиграл победил", "проиграл"],
        ["осужден виновен", "оправдан невиновен"],
        ["состоится подтвердил", "отменен отменили перенесли"],
    ],
    groups: &["погиб погибли погибших", "пострадали пострадавших ранены", "пропали"],
    ..NONE
};

const CHINESE: Lists = Lists {
    code: "zh",
    light: "说 表示 称 报道 进行 目前 已经 约 人 人数",
    opposites: &[
        ["批准 通过 同意 允许", "否决 拒绝 驳回 禁止"],
        ["开放 恢复 重开", "关闭 中断 暂停 封闭"],
        ["上涨 上升 增加 增长", "下跌 下降 减少"],
        ["举行 举办", "取消 推迟"],
        ["有罪", "无罪"],
    ],
    groups: &["死亡 遇难 丧生", "受伤", "失踪", "修建 建造 建设 兴建"],
    ..NONE
};

const JAPANESE: Lists = Lists {
    code: "ja",
    light: "発表 約 およそ 人",
    opposites: &[
        ["承認 可決 許可", "否決 却下 禁止"],
        ["再開 開通", "閉鎖 運休 停止"],
        ["上昇 増加", "下落 減少 低下"],
        ["開催 実施", "中止 延期"],
        ["有罪", "無罪"],
    ],
    groups: &["死亡 死者", "負傷 けが", "行方"],
    ..NONE
};
