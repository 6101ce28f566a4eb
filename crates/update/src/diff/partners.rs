//! Which old document is a version of which new one.

use foldhash::HashMap;
use tidings_text::Document;

/// Paths are told apart by at most this many of their last steps.
const MOST_STEPS: usize = 8;

/// The old and new documents that are compared with each other: pairs, and last all the rest.
pub(super) fn groups<'a>(
    old: &[&'a Document],
    new: &[&'a Document],
) -> Vec<[Vec<&'a Document>; 2]> {
    let (mut partner, mut taken) = (vec![None; new.len()], vec![false; old.len()]);
    let rounds = [usize::MAX].into_iter().chain((1..=MOST_STEPS).rev());
    for (steps, extension) in rounds.flat_map(|steps| [(steps, true), (steps, false)]) {
        let mut named: HashMap<(&str, &str), [Vec<usize>; 2]> = HashMap::default();
        let free_old = (0..old.len()).filter(|&at| !taken[at]).map(|at| (0, at, old[at]));
        let free_new =
            (0..new.len()).filter(|&at| partner[at].is_none()).map(|at| (1, at, new[at]));
        for (side, at, document) in free_old.chain(free_new) {
            if let Some(name) = name(&document.id, steps, extension) {
                named.entry(name).or_default()[side].push(at);
            }
        }
        for [was, is] in named.into_values() {
            if let (&[was], &[is]) = (&was[..], &is[..]) {
                (partner[is], taken[was]) = (Some(was), true);
            }
        }
    }
    let (mut groups, mut rest) = (Vec::new(), [Vec::new(), Vec::new()]);
    for (&document, partner) in new.iter().zip(partner) {
        match partner {
            Some(was) => groups.push([vec![old[was]], vec![document]]),
            None => rest[1].push(document),
        }
    }
    rest[0]
        .extend(old.iter().zip(taken).filter(|(_, taken)| !taken).map(|(&document, _)| document));
    if rest.iter().any(|documents| !documents.is_empty()) {
        groups.push(rest);
    }
    groups
}

/// The last steps of an id's path, and its fragment. An id such as `rows.csv#7` names only a
/// place, which another record takes when one is put in before it.
fn name(id: &str, steps: usize, with_extension: bool) -> Option<(&str, &str)> {
    let (path, fragment) = id.split_once('#').unwrap_or((id, ""));
    if !fragment.is_empty() && fragment.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let path =
        path.rmatch_indices(['/', '\\']).nth(steps - 1).map_or(path, |(at, _)| &path[at + 1..]);
    let is_extension =
        |end: &str| end.len() <= 8 && end.bytes().all(|byte| byte.is_ascii_alphabetic());
    let stem = path.rsplit_once('.').filter(|(_, end)| !with_extension && is_extension(end));
    Some((stem.map_or(path, |(stem, _)| stem), fragment))
}
