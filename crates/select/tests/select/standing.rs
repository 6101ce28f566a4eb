use tidings_select::{Cues, Standing};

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
            "The regulator fined the shop for using cookies without consent.",
            "Copyright law will change in March, the minister said.",
            "By Friday the water had reached the steps of the town hall.",
            "However, the judge said he would not reopen the case.",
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
fn a_quotation_without_a_speaker_is_a_fragment() {
    all_stand(
        Standing::Fragment,
        &[
            "\"We will rebuild every house in this town.\"",
            "\"It is over. We lost the whole harvest this year.",
        ],
    );
}
