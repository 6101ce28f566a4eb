use super::{EntityKind::*, *};

fn tokens(sentence: &str) -> String {
    tag(sentence).tokens.iter().map(|token| token.text).collect::<Vec<_>>().join(" ")
}

fn tags(sentence: &str) -> String {
    tag(sentence).tokens.iter().map(|token| token.tag.code()).collect::<Vec<_>>().join(" ")
}

fn entities(sentence: &str) -> Vec<(&str, EntityKind)> {
    tag(sentence).entities.iter().map(|entity| (entity.text, entity.kind)).collect()
}

#[test]
fn clitics_and_marks_are_split_off_but_abbreviations_stay_whole() {
    assert_eq!(tokens("O'Neil’s dog can't, won’t."), "O'Neil ’s dog ca n't , wo n’t .");
    assert_eq!(tokens("Dr. J. Ek of AT&T left the U.S."), "Dr. J. Ek of AT&T left the U.S.");
    assert_eq!(tokens("A well-paid co-pilot (F-16)..."), "A well - paid co-pilot ( F-16 ) ...");
    assert_eq!(
        tokens("``1,200.5% at 9:30,'' see http://a.example/b."),
        "`` 1,200.5 % at 9:30 , '' see http://a.example/b ."
    );
}

#[test]
fn context_decides_between_noun_and_verb() {
    assert_eq!(tags("They plan to report the plan."), "PRON VERB PART VERB DET NOUN PUNCT");
}

#[test]
fn unknown_words_are_tagged_by_their_form() {
    assert_eq!(tags("She glorped the snarfs blickly."), "PRON VERB DET NOUN ADV PUNCT");
}

#[test]
fn the_style_of_quotation_marks_changes_no_tag() {
    let straight = tags("\"It's a fair deal,\" Moreno said.");
    assert_eq!(tags("``It's a fair deal,'' Moreno said."), straight);
    assert_eq!(tags("“It’s a fair deal,” Moreno said."), straight);
}

#[test]
fn lemmas_undo_regular_and_irregular_inflection() {
    let sentence = "The children were hoping that bigger companies stopped when prices rose";
    let lemmas: Vec<_> = tag(sentence).tokens.iter().map(Token::lemma).collect();
    assert_eq!(lemmas.join(" "), "the child be hope that big company stop when price rise");
}

#[test]
fn a_title_belongs_to_the_person_but_not_to_the_name() {
    let tagged = tag("On Monday, Prime Minister Ingrid Valcourt flew to Paris.");
    let person = &tagged.entities[0];
    assert_eq!((person.text, person.kind), ("Prime Minister Ingrid Valcourt", Person));
    assert_eq!(person.name, "Ingrid Valcourt");
}

#[test]
fn organisations_and_places_are_told_apart() {
    assert_eq!(
        entities("She joined the Harwick Steel Company in New Zealand."),
        [("Harwick Steel Company", Organisation), ("New Zealand", Place)]
    );
}

#[test]
fn an_amount_is_one_term() {
    assert_eq!(
        entities("It paid US$2.5 billion, €40m and 12 euros to twenty-one of 3 million firms."),
        [
            ("US$2.5 billion", Money),
            ("€40m", Money),
            ("12 euros", Money),
            ("twenty-one", Number),
            ("3 million", Number)
        ]
    );
}

#[test]
fn tokens_cover_any_text_and_entities_never_overlap() {
    let pieces = [
        " ", "\n", "n", "'", "’", "t", "s", ".", "-", "$", "US", "5", "é", "\u{301}", "東", "://",
        "`", "Mr", " Mr. ", " King ", "million", "İ",
    ];
    let count = pieces.len();
    for code in (0..count.pow(5)).step_by(499) {
        let text: String = (0..5).map(|place| pieces[code / count.pow(place) % count]).collect();
        let tagged = tag(&text);
        let joined: String = tagged.tokens.iter().map(|token| &text[token.span.clone()]).collect();
        assert_eq!(joined, text.split_whitespace().collect::<String>());
        assert!(tagged.tokens.iter().all(|token| !token.lemma().is_empty()));
        assert!(tagged.entities.is_sorted_by(|a, b| a.span.end <= b.span.start), "{text}");
    }
}
