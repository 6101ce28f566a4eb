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
