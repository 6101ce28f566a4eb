//! Type that changes what its characters mean: struck, raised, lowered, or in a font of symbols.

/// How a run of text is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Struck,
    Raised,
    Lowered,
    Symbol,
    Wingdings,
}

/// The characters of Adobe's Symbol encoding from 0x20 and from 0xA0.
const SYMBOL: [&str; 2] = [
    " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼",
    "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑",
];

impl Look {
    /// The look of a font, by its name.
    pub(crate) fn of_font(name: &str) -> Option<Self> {
        let first = name.split(',').next()?.trim().trim_matches(['"', '\'']);
        [("symbol", Self::Symbol), ("wingdings", Self::Wingdings)]
            .into_iter()
            .find_map(|(name, look)| first.eq_ignore_ascii_case(name).then_some(look))
    }

    /// The look that declarations of CSS give.
    pub(crate) fn of_style(style: &str) -> Option<Self> {
        let style = style.to_ascii_lowercase();
        let looks = style.split(';').filter_map(|declaration| {
            let (property, value) = declaration.split_once(':')?;
            match (property.trim(), value.trim()) {
                ("text-decoration" | "text-decoration-line", value) => {
                    value.contains("line-through").then_some(Self::Struck)
                }
                ("vertical-align", "super") => Some(Self::Raised),
                ("vertical-align", "sub") => Some(Self::Lowered),
                ("font-family", name) => Self::of_font(name),
                _ => None,
            }
        });
        looks.min_by_key(|&look| look != Self::Struck)
    }

    /// Rewrites `text` from the byte `start` on, which is set in this way, as plain characters.
    pub(crate) fn apply(self, text: &mut String, start: usize) {
        let start = text.len() - text[start..].trim_start().len();
        let run = text.split_off(start);
        let (run, space) = run.split_at(run.trim_end().len());
        match self {
            Self::Struck => {}
            Self::Raised => script(text, run, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁽⁾", '^'),
            Self::Lowered => script(text, run, "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₍₎", '_'),
            Self::Symbol => text.extend(run.chars().map(symbol)),
            Self::Wingdings => text.extend(run.chars().map(wingding)),
        }
        *text += space;
    }
}

/// Figures take the `forms` that Unicode has for them, and anything else follows a `sign`.
fn script(text: &mut String, run: &str, forms: &str, sign: char) {
    /// More bytes than this are small print, not an index.
    const LONGEST: usize = 16;
    #[rustfmt::skip]
    const ENDINGS: &[&str] = &[
        "st", "nd", "rd", "th", "e", "er", "re", "ère", "ème", "es", "me", "lle", "o", "a", "r", "TM",
    ];
    let form = |c| forms.chars().nth("0123456789+-−–()".chars().position(|plain| plain == c)?);
    let is_attached = text.ends_with(|c: char| c.is_alphanumeric() || c == ')');
    // After a stop, "5,6" cites two sources, and must not run into a figure before it.
    let cites = sign == '^'
        && text.ends_with(['.', ',', ';', ':', '!', '?', '"', '”'])
        && run.starts_with(|c: char| c.is_ascii_digit())
        && run.contains([',', '-', '–']);
    if cites {
        *text += &format!("[{run}]");
    } else if let Some(figures) = run.chars().map(form).collect::<Option<String>>() {
        *text += &figures;
    } else if !is_attached
        || !run.contains(char::is_alphanumeric)
        || run.starts_with('[')
        || sign == '^' && ENDINGS.contains(&run)
    {
        *text += run;
    } else if run.len() > LONGEST {
        text.extend([" ", run]);
    } else if run.chars().all(char::is_alphanumeric) {
        text.extend([sign].into_iter().chain(run.chars()));
    } else {
        *text += &format!("{sign}({run})");
    }
}

/// A font of symbols is addressed by bytes, which Word moves to U+F000.
fn code(c: char) -> Option<usize> {
    matches!(c, '\0'..='\u{ff}' | '\u{f000}'..='\u{f0ff}').then_some(c as usize & 0xff)
}

fn symbol(c: char) -> char {
    let found = match code(c) {
        Some(code @ 0x20..0x7f) => SYMBOL[0].chars().nth(code - 0x20),
        Some(code @ 0xa1..) => SYMBOL[1].chars().nth(code - 0xa0),
        _ => None,
    };
    found.unwrap_or(c)
}

/// The signs that carry meaning in lists and tables. The other pictures serve as bullets.
fn wingding(c: char) -> char {
    match code(c) {
        None => c,
        Some(0x20 | 0xa0 | 0x0a) => ' ',
        Some(0xfc) => '✓',
        Some(0xfb) => '✗',
        Some(0xfe) => '☑',
        Some(0xfd | 0x78) => '☒',
        Some(0x6f | 0x71 | 0xa8) => '☐',
        Some(0x4a) => '☺',
        Some(0x4c) => '☹',
        Some(0xdf | 0xe7) => '←',
        Some(0xe0 | 0xe8) => '→',
        Some(0xe1 | 0xe9) => '↑',
        Some(0xe2 | 0xea) => '↓',
        Some(_) => '•',
    }
}
