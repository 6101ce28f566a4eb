use tidings::{Budget, Config, Method, Summarizer};

fn refusal(text: &str) -> String {
    toml::from_str::<Config>(text).unwrap_err().to_string()
}

#[test]
fn a_configuration_survives_being_written_and_read() {
    let mut config: Config =
        toml::from_str("method = 'cbseas'\nratio = 0.5\n[cbseas]\nlocal = 1").unwrap();
    config.model = Some(Default::default());
    assert_eq!(config.budget, Some(Budget::Ratio(0.5)));
    assert_eq!(toml::from_str::<Config>(&toml::to_string(&config).unwrap()).unwrap(), config);
}

#[test]
fn a_refusal_lists_what_is_valid() {
    assert!(refusal("method = 'best'").contains("coverage, cbseas"));
    assert!(refusal("[cbseas]\nlokal = 1").contains("cbseas.local"));
    assert!(refusal("[cbseas]\nlocal = 7").contains("cbseas.local must be a number from 0 to 1"));
    assert!(refusal("[cbseas]\nlocal = nan").contains("from 0 to 1"));
    assert!(refusal("wrods = 7").contains("words, sentences"));
    assert!(refusal("words = 7\nchars = 9").contains("the only one of"));
    assert!(refusal("[coverage]\nmodel = [1.0]").contains("finite numbers"));
    assert!(Summarizer::builder().budget(Budget::Ratio(f64::NAN)).build().is_err());
}

#[test]
fn every_default_is_inside_its_range() {
    for parameter in Method::all().flat_map(Method::parameters) {
        assert!((parameter.min..=parameter.max).contains(&parameter.default), "{parameter:?}");
    }
}

#[test]
fn a_switch_is_a_boolean_and_a_count_an_integer_however_a_file_gives_them() {
    let read = |text: &str| toml::from_str::<Config>(&format!("[cbseas]\n{text}")).unwrap();
    let numbers = read("gain-rule = 0.2\nsame-fact = 1.05\ncentroid-terms = 29.6");
    assert_eq!(numbers, read("gain-rule = false\nsame-fact = false\ncentroid-terms = 30"));
    let written = toml::to_string(&numbers).unwrap();
    assert_eq!(
        written,
        "method = \"coverage\"\n\n[cbseas]\ncentroid-terms = 30\ngain-rule = false\nsame-fact = false\n"
    );
}

#[cfg(feature = "tokenizers")]
#[test]
fn a_token_budget_is_written_with_its_tokenizer() {
    let json = r#"{"pre_tokenizer": {"type": "Whitespace"},
        "model": {"type": "WordLevel", "vocab": {"?": 0}, "unk_token": "?"}}"#;
    let mut config = Config::default();
    (config.budget, config.explain) = (Some(Budget::Tokens(40, json.parse().unwrap())), true);
    assert_eq!(toml::from_str::<Config>(&toml::to_string(&config).unwrap()).unwrap(), config);
    assert!(refusal("tokens = 40").contains("given with a tokenizer"));
}

#[test]
fn a_judge_is_not_dropped_silently() {
    let mut config = Config::default();
    config.set_judge(std::sync::Arc::new(tidings::LexicalJudge));
    assert!(toml::to_string(&config).unwrap_err().to_string().contains("judge"));
}
