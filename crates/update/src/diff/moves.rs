//! Tells the moves that change the sense from those of whole paragraphs, which do not.

use foldhash::{HashMap, HashSet};

use super::{alignment::Alignment, change::UnitKind, units::Version};

/// Unlinks a sentence that left its paragraph or its place in it, and an item or row that went
/// under another heading. Two prices that changed places would otherwise be no change.
pub(super) fn unlink_meaningful(old: &Version<'_>, new: &Version<'_>, alignment: &mut Alignment) {
    let is_mutual = |&(was, is): &(usize, usize)| alignment.new_of(was) == Some(is);
    let links =
        (0..new.units.len()).filter_map(|is| Some((alignment.old_of(is)?, is))).filter(is_mutual);
    let links: Vec<[u32; 2]> = links.map(|(was, is)| [was as u32, is as u32]).collect();
    let paragraphs = |&[was, is]: &[u32; 2]| {
        [old.units[was as usize].paragraph, new.units[is as usize].paragraph]
    };
    let runs: Vec<&[[u32; 2]]> =
        links.chunk_by(|a, b| a[0] + 1 == b[0] && paragraphs(a) == paragraphs(b)).collect();
    // Where two paragraphs traded their ends, their beginnings are what stayed.
    let weight = |run: &[[u32; 2]]| {
        let opens = (run[0][1] as usize)
            .checked_sub(1)
            .is_none_or(|at| new.units[at].paragraph != paragraphs(&run[0])[1]);
        2 * run.len() + usize::from(opens)
    };
    let in_order = heaviest_increasing(
        &runs.iter().map(|run| (run[0][0], weight(run))).collect::<Vec<_>>(),
        old.units.len(),
    );

    // The links of each paragraph, and of each pair of them that has a run out of order.
    let mut totals = [vec![0; old.paragraphs.len()], vec![0; new.paragraphs.len()]];
    let moved = runs.iter().zip(&in_order).filter(|(_, in_order)| !**in_order);
    let mut pairs: HashMap<[u32; 2], Pair> =
        moved.map(|(run, _)| (paragraphs(&run[0]), Pair::default())).collect();
    for run in &runs {
        let both = paragraphs(&run[0]);
        [0, 1].into_iter().for_each(|side| totals[side][both[side] as usize] += run.len() as u32);
        if let Some(pair) = pairs.get_mut(&both) {
            pair.is_shuffled |= run[0][0] < pair.last;
            (pair.links, pair.last) = (pair.links + run.len() as u32, run[0][0]);
        }
    }
    let [old_paths, new_paths] =
        [old, new].map(|v| v.sections.iter().map(|s| s.path).collect::<HashSet<u64>>());
    for (run, in_order) in runs.into_iter().zip(in_order) {
        let (both, [was, is]) = (paragraphs(&run[0]), run[0].map(|index| index as usize));
        let left_paragraph = !in_order && {
            let pair = &pairs[&both];
            pair.is_shuffled
                || [0, 1]
                    .into_iter()
                    .all(|side| pair.links * 2 <= totals[side][both[side] as usize])
        };
        let (from, to) = (old.section(was), new.section(is));
        let is_entry = |kind| matches!(kind, UnitKind::Item | UnitKind::Row);
        // Where only one version has the heading, that is the change, and it is listed.
        let left_heading = is_entry(old.units[was].kind)
            && is_entry(new.units[is].kind)
            && from.path != to.path
            && from.path != 0
            && to.path != 0
            && (new_paths.contains(&from.path) && old_paths.contains(&to.path)
                || !in_order && from.nearest != to.nearest);
        if left_paragraph || left_heading {
            run.iter().for_each(|&[was, is]| alignment.unlink(was as usize, is as usize));
        }
    }
}

/// What an old paragraph shares with a new one.
#[derive(Default)]
struct Pair {
    links: u32,
    last: u32,
    is_shuffled: bool,
}

/// Which of the `(place, weight)` items form the heaviest subsequence whose places rise. Places are
/// below `places`. A Fenwick tree holds the best chain that ends before each.
fn heaviest_increasing(items: &[(u32, usize)], places: usize) -> Vec<bool> {
    if items.is_sorted() {
        return vec![true; items.len()];
    }
    let mut tree: Vec<(u32, Option<u32>)> = vec![(0, None); places + 2];
    let best_below = |tree: &[(u32, Option<u32>)], place: usize| {
        let nodes = std::iter::successors(Some(place), |&at| (at > 0).then(|| at & (at - 1)));
        nodes.map(|at| tree[at]).max().unwrap_or_default()
    };
    let mut before = Vec::with_capacity(items.len());
    for (&(place, weight), index) in items.iter().zip(0..) {
        let (total, last) = best_below(&tree, place as usize);
        before.push(last);
        let mut at = place as usize + 1;
        while let Some(node) = tree.get_mut(at) {
            *node = (*node).max((total + weight as u32, Some(index)));
            at += at & at.wrapping_neg();
        }
    }
    let mut chosen = vec![false; items.len()];
    let chain = std::iter::successors(best_below(&tree, places).1, |&index| before[index as usize]);
    chain.for_each(|index| chosen[index as usize] = true);
    chosen
}
