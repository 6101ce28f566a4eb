use tidings_select::{Cues, Excerpt, Standing, follow_antecedents};
use tidings_text::{Corpus, Document, SentenceId};

use crate::corpus;

#[track_caller]
fn all_stand(expected: Standing, sentences: &[&str]) {
    for text in sentences {
        let corpus =
            corpus(&format!("The river rose in the night and it has flooded the town.\n\n{text}"));
        let last = corpus.sentences().next_back().unwrap();
        assert_eq!(Cues::new(&corpus).standing(last, true), expected, "{text}");
    }
}

#[test]
fn notices_are_boilerplate() {
    all_stand(
        Standing::Boilerplate,
        &[
            "Subscribe today and get three months for half price.",
            "We use cookies to improve your experience.",
            "Copyright 2024 Ferrowdale Media.",
            "By Ann Lee, transport correspondent",
            "Photo: Ann Lee/Shire Press",
            "Ann Lee contributed to this report.",
        ],
    );
}

#[test]
fn news_about_the_same_things_is_sound() {
    all_stand(
        Standing::Sound,
        &[
            "Subscribers will pay two euros more a month from March.",
            "France fined a chain of shops for using cookies without consent.",
            "Copyright law will change in March, a minister said.",
            "By Friday the water had reached the steps of the town hall.",
            "However, a judge said he would not close the town hall.",
        ],
    );
}

#[test]
fn a_loose_pronoun_or_connective_dangles() {
    all_stand(
        Standing::Dangling,
        &[
            "She broke her ankle in training last week.",
            "The bridge will be shut for six weeks, he said.",
            "\"The rain will hamper the relief work,\" it said.",
            "Otherwise, the school will have to close in May.",
        ],
    );
}

#[test]
fn a_sentence_that_only_says_where_to_turn_is_a_fragment() {
    all_stand(
        Standing::Fragment,
        &[
            "For opening hours of the harbour museum, visit www.example.org/museum.",
            "The Aldery Lifeboat Association and its branches, (800) 555-0172.",
            "Questions about the ferry timetable can go to the office at desk@example.org.",
        ],
    );
    all_stand(
        Standing::Sound,
        &[
            "Aldery council opened a helpline for stranded ferry passengers on 555-0172.",
            "The Aldery ferry company has the same owners and fleet as in 1998-2004.",
        ],
    );
}

#[test]
fn a_quotation_without_a_speaker_is_a_fragment() {
    all_stand(
        Standing::Fragment,
        &[
            "\"We will rebuild every house in this town.\"",
            "\"It is over. We lost the whole harvest this year.",
        ],
    );
}

#[test]
fn news_with_the_words_of_a_notice_is_no_boilerplate() {
    for text in [
        "The law will have to be rewritten, the minister said.",
        "A reporter covering the protest was shot dead by police on Tuesday.",
        "Click fraud cost advertisers 3 billion dollars last year.",
        "By Christmas Eve, 40 were dead.",
        "The report may not be published until after the election.",
        "Heavy rain contributed to this collapse.",
        "FERRY RAMMED OFF SKERROW Ann Lee contributed to this report.",
        "No one may use the © Sign on a copy.",
        "Updated: the death toll has risen to 40.",
        "The service moved to https://example.org today.",
        "We now block third-party cookies in your browser.",
    ] {
        let corpus = corpus(&format!("The town council met on Monday.\n\n{text}"));
        assert!(
            !Cues::new(&corpus).is_boilerplate(corpus.sentences().next_back().unwrap()),
            "{text}"
        );
    }
}

#[test]
fn a_long_sentence_that_ends_unrelated_documents_is_boilerplate_and_stock_words_are_not() {
    let footer = "Ferrowdale Media is an independent publisher owned by a trust and funded by local firms since 1921.";
    let flagged = |leads: [&str; 3]| {
        let document = |lead| Document::new(lead, format!("{lead} Nobody was hurt.\n\n{footer}"));
        let corpus = Corpus::new(leads.map(document).into(), None).unwrap();
        let cues = Cues::new(&corpus);
        corpus.document_sentences(0).map(|s| cues.is_boilerplate(s)).collect::<Vec<_>>()
    };
    assert_eq!(
        flagged(["A barn burned down.", "The ferry hit a reef.", "Two trains collided."]),
        [false, false, true]
    );
    assert_eq!(
        flagged(["A ferry hit a reef.", "The ferry is on the reef.", "The reef holed a ferry."]),
        [false; 3]
    );
}

#[test]
fn a_pronoun_with_nobody_to_stand_for_needs_its_antecedent() {
    for (text, needs) in [
        ("The Senate acquitted both of them.", true),
        ("Judge Ida Holm sentenced him to ten years.", true),
        ("Police said he had fled abroad.", true),
        ("The council rejected it on Monday.", true),
        ("However, this was denied.", true),
        ("The driver said he had fallen asleep.", false),
        ("Police arrested the pilot at his home.", false),
        ("Farmers lost their crops.", false),
        ("The firm said it would appeal.", false),
    ] {
        let corpus = corpus(&format!("The town council met on Monday. {text}"));
        assert_eq!(
            Cues::new(&corpus).needs_antecedent(corpus.sentences().next_back().unwrap()),
            needs,
            "{text}"
        );
    }
}

#[test]
fn a_phrase_leans_more_when_its_noun_is_not_what_the_story_is_about() {
    let corpus = corpus(
        "A ferry sank off Halbrenn. The ferry had 40 passengers. A study of the wreck began. \
         The study was paid for by insurers in Norway. The ferry was paid for by insurers in Norway.",
    );
    let leaning = |id| {
        let whole = Excerpt::whole(SentenceId(id));
        Cues::new(&corpus).leaning(&whole, &corpus)
    };
    assert!(leaning(3) > leaning(4) + 0.2 && leaning(4) > leaning(0));
}

#[test]
fn a_pronoun_follows_its_antecedent_or_nothing() {
    let corpus = corpus(
        "President Orlan faces trial. Two earlier leaders were impeached. \
         The Senate acquitted both of them. They stayed in office.",
    );
    let told = |ids: &[u32], knows: bool| {
        let mut excerpts = ids.iter().map(|&id| Excerpt::whole(SentenceId(id))).collect();
        follow_antecedents(&mut excerpts, &corpus, &Cues::new(&corpus), |_| knows);
        excerpts.iter().map(|excerpt| excerpt.sentence().0).collect::<Vec<_>>()
    };
    assert_eq!(told(&[0, 1, 2, 3], false), [0, 1, 2, 3]);
    assert_eq!(told(&[1, 3], false), [1, 3]);
    assert_eq!(told(&[0, 2, 3], false), [0]);
    assert_eq!(told(&[0, 2, 3], true), [2, 3, 0]);
    assert_eq!(told(&[2], false), [2]);
}
