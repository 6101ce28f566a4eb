//! Cue words and phrases by language, in lower case and parted by `|`.

use crate::cues::Cue::{self, *};

type Lists = &'static [(Cue, &'static str)];

pub(crate) const LANGUAGES: [(&str, Lists); 10] = [
    ("en", ENGLISH),
    ("fr", FRENCH),
    ("de", GERMAN),
    ("es", SPANISH),
    ("pt", PORTUGUESE),
    ("it", ITALIAN),
    ("nl", DUTCH),
    ("ru", RUSSIAN),
    ("zh", CHINESE),
    ("ja", JAPANESE),
];

const ENGLISH: Lists = &[
    (Preposition, "in|of|on|to|for|at|from|by|with"),
    (Auxiliary, "is|are|was|were|be|been|has|have|had"),
    (
        Notice,
        "rights reserved|may not be published|may not be reproduced|may not be republished|\
         may not be copied|not be redistributed|reproduction in whole|reproduction without|\
         unauthorised reproduction|unauthorized reproduction|click here|tap here|\
         contributed to this|contributed reporting|contributed research|additional reporting|\
         reporting by|editing by|site uses cookies|website uses cookies|by continuing to browse|\
         by continuing to use|by using this site|enable javascript|appeared first on|\
         this article|this story|this website|\
         our website|our site|our articles|our content|this content|this material may|\
         this material is|this page is|this newsletter|this e-mail is|this email is|\
         be republished|be rewritten|without prior written|without written permission|\
         without the express|registered trademark|reporter covering|correspondent covering|\
         is a staff writer|is a freelance|staff writers|readers like you|in your inbox|\
         to your inbox|your browser|your subscription|can be reached at|for subscribers only|\
         already a subscriber|already have an account|thanks for reading|thank you for reading|\
         story continues|article continues|end of story|optional trim|story can end here|\
         views expressed|opinions expressed|comments are closed|comments are moderated|\
         affiliate links|your email address|by clicking|our privacy|\
         email in error|message in error|notify the sender|forward-looking statements|\
         media enquiries|media inquiries|press enquiries|press inquiries|media contact|\
         developing story|check back for|past performance is|not constitute financial|\
         not constitute investment|not constitute legal|writer based in|journalist based in|\
         reporter based in|if you have any questions|hesitate to contact|before printing|\
         our contributors|if you like the project|this page helpful|was this helpful|sent from my|intended recipient|spotted an error|spot an error",
    ),
    (
        NoticeOpener,
        "subscribe|unsubscribe|for further information|to learn more|to find out more|sign up|sign in|log in|register now|register for|register to|\
         follow us|follow our|follow the latest|like us|find us|join us|join our|join the conversation|\
         share this|share on|read more|read next|read also|read the full|read our|see also|\
         continue reading|keep reading|click|download our|download the|get the latest|get our|\
         get unlimited|get breaking|become a member|become a subscriber|support our|support local|\
         support independent|donate|contact us|email us|write to us|tell us|send us|send your|\
         leave a comment|have your say|accept all|accept cookies|manage cookies|skip to|\
         listen to this|print this|scroll down|scroll to|to report an error|to subscribe|\
         to unsubscribe|for more information|for more news|for more stories|distributed by|\
         photo by|photograph by|photos by|picture by|photo courtesy|image courtesy|file photo|\
         do you have a|got a tip|got a story|don't miss|never miss|\
         want more|want to read|enjoying this|enjoyed this|start your|try our|star us|have you been|are you affected|let us know|visit our|check out our|\
         help us|support us|please consider|please enable|please disable|please log|please sign|\
         please subscribe|please share|advertise with|upgrade to premium|view comments|back to top|stay up to date|stay informed",
    ),
    (
        Label,
        "photo|photos|photograph|picture|image|credit|photo credit|image credit|caption|\
         illustration|source|related|related articles|related stories|tags|filed under|watch|video|\
         read|email|e-mail|twitter|contact|author|editor's note|published|posted|updated|\
         last updated|advertisement|sponsored|sponsored content|copyright|corrections",
    ),
    (Byline, "by|written by|reported by|edited by|compiled by|words by|story by|posted by"),
    (
        Service,
        "cookie|newsletter|subscription|subscribe|inbox|privacy policy|terms of use|\
         terms of service|terms and conditions|ad blocker|adblocker|browser|journalism|newsroom|\
         podcast|free articles|free trial|corrections desk|advertising partners|our app|\
         our readers|our reporters|our coverage",
    ),
    (Address, "we|our|you|your"),
    (
        Connective,
        "but|and|yet|however|meanwhile|also|still|instead|moreover|furthermore|nevertheless|\
         nonetheless|in addition|additionally|besides|indeed|in fact|separately|likewise|similarly|\
         in the meantime|at the same time|on the other hand|by contrast|in contrast|even so|\
         for example|for instance|of course|after all|plus|in other developments",
    ),
    (
        BackReference,
        "he|she|it|they|his|her|its|their|this|that|these|those|such|so|or|nor|then|thus|\
         therefore|hence|consequently|as a result|otherwise|later|afterward|afterwards|since then|\
         until then|by then|at that|in that|in this|after that|before that|because of this|\
         both|neither|others|another|other|the other|the others|the latter|the former|the same|\
         the rest|the two|among them|among those|one of them|some of them|most of them|\
         many of them|none of them|all of them|here|which",
    ),
    (
        Harmless,
        "this year|this week|this month|this summer|this winter|this morning|those who|\
         later this|it is the first|it was the first|it is not clear|it is unclear|it was not clear|\
         it was unclear|it was not immediately|it will take|it could take|the former president|\
         in addition to",
    ),
    (Pronoun, "he|she|him|his|her|they|them|their"),
    (
        Speech,
        "say|said|tell|told|according|report|claim|allege|announce|add|warn|deny|insist|argue|\
         suggest|cite|quote|accuse|wrote|spokesman|spokeswoman|spokesperson|statement|confirm|\
         testify|explain|ask|acknowledge|assert|contend|predict|estimate",
    ),
    (
        Hedge,
        "if|unless|until|provided|assuming|pending|subject to|depending|except|excluding|barring|\
         only|whether|may|might|could|would|should|perhaps|possible|possibly|probably|likely|\
         unlikely|apparent|reportedly|allegedly|suspect|believe|thought|seem|appear|expect|\
         false|falsely|wrongly|unconfirmed|unverified|unproven|disputed|doubt|rumour|rumor|\
         purported|supposed|presumably|preliminary|provisional|fear|but|although|though|\
         retracted|discredited|untrue|anonymity",
    ),
    (
        Day,
        "monday|tuesday|wednesday|thursday|friday|saturday|sunday|today|yesterday|tomorrow|tonight",
    ),
];

const FRENCH: Lists = &[
    (Preposition, "de|d|du|des|à|au|en|dans|pour|par|sur"),
    (Auxiliary, "est|sont|a|ont|été|était|avait"),
    (
        Notice,
        "tous droits réservés|droits de reproduction|reproduction interdite|toute reproduction|\
         cliquez ici|ce site utilise|notre newsletter|site utilise des cookies|en poursuivant votre navigation|réservé aux abonnés|\
         réservée aux abonnés|déjà abonné|propos recueillis par|il vous reste",
    ),
    (
        NoticeOpener,
        "abonnez|inscrivez|connectez|suivez|partagez|partager|recevez|téléchargez|retrouvez|\
         soutenez|lire aussi|lire la suite|à lire aussi|a lire aussi|voir aussi|crédit photo",
    ),
    (Label, "photo|crédit|crédits|source|publicité|copyright|vidéo"),
    (Byline, "par|de notre"),
    (Service, "cookie|cookies|newsletter|infolettre|abonnement|lettre d'information|navigateur"),
    (Address, "nous|notre|nos|vous|votre|vos"),
    (
        Connective,
        "mais|et|or|cependant|toutefois|pourtant|néanmoins|par ailleurs|en outre|de plus|\
         en revanche|en effet|de son côté|enfin|d'ailleurs",
    ),
    (
        BackReference,
        "il|elle|ils|elles|son|sa|ses|leur|leurs|ce|cet|cette|ces|c'est|cela|ceci|celui|celle|ceux|celles|ce dernier|\
         cette dernière|ces derniers|selon lui|selon elle|selon eux|donc|car|puis|ensuite|ainsi",
    ),
    (
        Harmless,
        "il y a|il faut|il est possible|il est impossible|il est probable|il reste|ce matin|ce soir|cette année|cette semaine|cette nuit|ce lundi|ce mardi|ce mercredi|ce jeudi|ce vendredi|ce samedi|ce dimanche|de plus en plus",
    ),
    (Speech, "dit|déclare|affirme|indique|selon|annonce|précise|ajoute|explique|estime|assure"),
    (Hedge, "si|sauf|peut|pourrait|serait|aurait|probablement|présumé|environ|faux"),
    (Day, "lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche|hier|demain|aujourd"),
];

const GERMAN: Lists = &[
    (Preposition, "in|im|von|vom|zu|zum|für|an|am|mit|auf"),
    (Auxiliary, "ist|sind|war|waren|wird|wurde|wurden|hat|haben"),
    (
        Notice,
        "alle rechte vorbehalten|klicken sie hier|hier klicken|diese website|diese webseite|verwendet cookies|nutzt cookies|\
         nur für abonnenten|nachdruck nur|nachdruck verboten|vervielfältigung nur",
    ),
    (
        NoticeOpener,
        "abonnieren sie|jetzt abonnieren|melden sie sich|folgen sie uns|lesen sie|teilen sie|\
         mehr zum thema|jetzt anmelden|artikel teilen|laden sie",
    ),
    (Label, "foto|bild|quelle|anzeige|werbung|copyright|autor|text"),
    (Byline, "von"),
    (Service, "cookie|cookies|newsletter|abo|abonnement|datenschutzerklärung|browser"),
    (Address, "wir|unser|unsere|unseren|unserem|unserer|ihnen"),
    (Connective, "aber|und"),
    (
        BackReference,
        "er|sie|ihr|ihre|sein|seine|dies|dieser|diese|doch|jedoch|außerdem|zudem|deshalb|daher|\
         dennoch|trotzdem|dabei|damit|danach|dann|denn|allerdings",
    ),
    (Speech, "sagte|sagt|laut|teilte|erklärte|berichtet|zufolge|angaben"),
    (Hedge, "wenn|falls|soll|könnte|angeblich|vermutlich|mutmaßlich|möglicherweise"),
    (Day, "montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag|heute|gestern"),
];

const SPANISH: Lists = &[
    (Preposition, "de|del|en|a|al|para|por|con"),
    (Auxiliary, "es|son|fue|fueron|ha|han|había"),
    (
        Notice,
        "derechos reservados|prohibida su reproducción|prohibida la reproducción|haz clic|\
         haga clic|pincha aquí|este sitio web|usa cookies|nuestro boletín|utiliza cookies|utilizamos cookies|usamos cookies|solo para suscriptores",
    ),
    (
        NoticeOpener,
        "suscríbete|suscríbase|regístrate|regístrese|síguenos|síganos|comparte esta|comparte este|\
         lee también|lea también|leer más|te puede interesar|descarga nuestra|apúntate",
    ),
    (Label, "foto|fotografía|imagen|fuente|publicidad|copyright"),
    (Byline, "por"),
    (Service, "cookie|cookies|newsletter|boletín|suscripción|navegador"),
    (Address, "nuestro|nuestra|nuestros|nuestras|tu|tus|usted"),
    (
        Connective,
        "pero|y|sin embargo|no obstante|además|asimismo|por otra parte|por su parte|mientras tanto",
    ),
    (
        BackReference,
        "él|ella|ellos|ellas|su|sus|esto|eso|por eso|por ello|por tanto|luego|entonces",
    ),
    (Speech, "dijo|según|afirmó|anunció|informó|explicó|declaró|aseguró|añadió"),
    (Hedge, "si|salvo|podría|presunto|supuesto|probablemente|falso"),
    (Day, "lunes|martes|miércoles|jueves|viernes|sábado|domingo|hoy|ayer"),
];

const PORTUGUESE: Lists = &[
    (Preposition, "de|do|da|em|no|na|para|por|com"),
    (Auxiliary, "é|são|foi|foram|tem|está"),
    (
        Notice,
        "direitos reservados|proibida a reprodução|clique aqui|utiliza cookies|usamos cookies|exclusivo para assinantes",
    ),
    (
        NoticeOpener,
        "assine|subscreva|inscreva|cadastre|siga-nos|compartilhe|partilhe|leia também|leia mais|veja também|saiba mais",
    ),
    (Label, "foto|imagem|fonte|publicidade|copyright"),
    (Byline, "por"),
    (Service, "cookie|cookies|newsletter|assinatura|navegador"),
    (Address, "nosso|nossa|nossos|nossas|você"),
    (Connective, "mas|e|porém|no entanto|contudo|entretanto|além disso|por outro lado"),
    (
        BackReference,
        "ele|ela|eles|elas|seu|sua|seus|suas|isso|isto|por isso|segundo ele|segundo ela|então",
    ),
    (Speech, "disse|segundo|afirmou|anunciou|informou|explicou|declarou"),
    (Hedge, "caso|poderia|suposto|provavelmente|falso"),
    (Day, "feira|sábado|domingo|hoje|ontem|amanhã"),
];

const ITALIAN: Lists = &[
    (
        Notice,
        "diritti riservati|riproduzione riservata|clicca qui|utilizza cookie|utilizziamo i cookie",
    ),
    (
        NoticeOpener,
        "abbonati a|iscriviti|registrati a|seguici|condividi|leggi anche|continua a leggere",
    ),
    (Label, "foto|fonte|pubblicità|copyright"),
    (Byline, "di"),
    (Service, "cookie|newsletter|abbonamento"),
    (Address, "nostro|nostra|nostri|tuo|tua"),
    (Connective, "ma|e|però|tuttavia|inoltre|intanto|infatti"),
    (BackReference, "lui|lei|loro|egli|ciò|quindi|poi"),
    (Speech, "detto|secondo|dichiarato|annunciato|spiegato"),
];

const DUTCH: Lists = &[
    (Notice, "alle rechten voorbehouden|klik hier|gebruikt cookies|gebruik van cookies"),
    (NoticeOpener, "abonneer|schrijf je in|meld je aan|volg ons|lees ook|lees meer|deel dit"),
    (Label, "foto|beeld|bron|advertentie|copyright"),
    (Byline, "door"),
    (Connective, "maar|en"),
    (BackReference, "hij|zij|ze|hun|dit|dat|toch|daarom|bovendien|daarna"),
    (Speech, "zei|zegt|volgens|meldt|aldus"),
];

const RUSSIAN: Lists = &[
    (
        Notice,
        "все права защищены|использует cookie|используем cookie|использует файлы cookie|используем файлы cookie|при перепечатке|перепечатка материалов|при использовании материалов",
    ),
    (
        NoticeOpener,
        "подписывайтесь|подпишитесь|читайте также|читайте нас|поделитесь|следите за|нажмите",
    ),
    (Label, "фото|источник|реклама|автор|текст"),
    (Service, "cookie|рассылка|подписка"),
    (Address, "наш|нашу|наши|нашего|вы|ваш"),
    (Connective, "но|а|однако|кроме того|между тем|тем временем|впрочем|при этом"),
    (BackReference, "он|она|они|оно|его|их|это|поэтому|затем|по его|по ее"),
    (Speech, "сказал|заявил|сообщил|данным|словам"),
    (Hedge, "если|якобы|возможно|предположительно|вероятно"),
];

const CHINESE: Lists = &[
    (
        Notice,
        "版权所有|版權所有|不得转载|不得轉載|禁止转载|转载请注明|责任编辑|点击这里|扫描二维码|关注我们|订阅我们|欢迎订阅",
    ),
    (NoticeOpener, "点击|订阅|请订阅|扫码|相关阅读"),
    (Label, "来源|编辑|记者|摄影|图片|广告|原标题"),
    (Connective, "但是|不过|然而|此外|另外|同时|与此同时"),
    (BackReference, "他|她|他们|她们|它|因此|所以|对此|随后"),
    (Speech, "说|表示|称|据|报道"),
];

const JAPANESE: Lists = &[
    (
        Notice,
        "無断転載|無断複製|転載を禁じ|有料会員限定|会員限定|こちらをクリック|続きを読む|会員登録|購読はこちら|rights reserved",
    ),
    (Label, "写真|出典|広告|関連記事"),
    (Connective, "しかし|また|一方|さらに|ただ|そして"),
    (BackReference, "彼|彼女|彼ら|それ|これ|そのため|このため"),
];
