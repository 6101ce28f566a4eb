//! Prints how well some judgements agree with their labels.

use tidings_update::Judgement;

use super::{
    cases::{Labelled, Setting},
    labels::{News, Source},
};

type Judged<'c, 'a> = (&'c Labelled<'a>, Judgement<usize>);

/// A row for each source and setting. A sentence counts as silenced if no summary may tell it.
pub(crate) fn print(judged: &[Judged<'_, '_>]) {
    println!(
        "source   setting  cases    AUC  silenced: known   news  revises: changed    new  known  right"
    );
    for source in [Source::Reports, Source::Pairs, Source::OwnPairs, Source::Paws] {
        for setting in [Setting::Given, Setting::Alone, Setting::Amid] {
            let own = judged
                .iter()
                .filter(|one| one.0.update.source == source && one.0.setting == setting);
            let own: Vec<&Judged<'_, '_>> = own.collect();
            let share = |among: &dyn Fn(&Judged<'_, '_>) -> bool,
                         counts: &dyn Fn(&Judged<'_, '_>) -> bool| {
                let among = own.iter().filter(|one| among(one));
                among.clone().filter(|one| counts(one)).count() as f64 / among.count().max(1) as f64
            };
            let is = |news: News| move |one: &Judged<'_, '_>| one.0.news == news;
            let silenced = |one: &Judged<'_, '_>| !one.1.is_tellable();
            let revises = |one: &Judged<'_, '_>| one.1.revises().is_some();
            if !own.is_empty() {
                println!(
                    "{:<8} {:<7} {:>6}  {:.3} {:>16.3} {:>6.3} {:>17.3} {:>6.3} {:>6.3} {:>6.3}",
                    format!("{source:?}"),
                    format!("{setting:?}"),
                    own.len(),
                    auc(own.iter().map(|one| (one.1.known_chance, one.0.news.is_old()))),
                    share(&is(News::Known), &silenced),
                    share(&|one| !one.0.news.is_old(), &silenced),
                    share(&is(News::Changed), &revises),
                    share(&is(News::New), &revises),
                    share(&is(News::Known), &revises),
                    share(&revises, &is(News::Changed)),
                );
            }
        }
    }
}

/// The chance that a score marked true is above one marked false.
pub(crate) fn auc(scores: impl Iterator<Item = (f32, bool)>) -> f64 {
    let mut scores: Vec<(f32, bool)> = scores.collect();
    scores.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (mut wins, mut below) = (0.0, 0.0);
    for equal in scores.chunk_by(|a, b| a.0 == b.0) {
        let marked = equal.iter().filter(|score| score.1).count() as f64;
        let others = equal.len() as f64 - marked;
        (wins, below) = (wins + marked * (below + others / 2.0), below + others);
    }
    wins / (below * (scores.len() as f64 - below))
}
