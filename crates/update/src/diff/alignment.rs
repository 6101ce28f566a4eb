//! Links the units that two versions share, after Heckel (1978): first those that occur once in
//! each, then their equal neighbours. It is linear, and a moved unit is found like any other.

use foldhash::HashMap;

use super::{
    change::UnitKind,
    units::{CELL, Version, hash},
};

const NONE: u32 = u32::MAX;

/// For each unit, its like in the other version.
pub(super) struct Alignment {
    new_of: Vec<u32>,
    old_of: Vec<u32>,
}

impl Alignment {
    pub(super) fn new(old: &Version<'_>, new: &Version<'_>) -> Self {
        let mut links =
            Self { new_of: vec![NONE; old.units.len()], old_of: vec![NONE; new.units.len()] };
        // Of equal units, those in the same paragraph and under the same heading are each other's.
        for (by_paragraph, by_section) in
            [(true, true), (true, false), (false, true), (false, false)]
        {
            let key = |version: &Version<'_>, index: usize| {
                let unit = &version.units[index];
                let paragraph =
                    if by_paragraph { version.paragraphs[unit.paragraph as usize] } else { 0 };
                let section = if by_section { version.section(index).path } else { 0 };
                unit.hash ^ paragraph.rotate_left(21) ^ section.rotate_left(42)
            };
            links.link_by(|index| key(old, index), |index| key(new, index));
        }
        links.link_resplit(old, new);
        links
    }

    pub(super) fn new_of(&self, old: usize) -> Option<usize> {
        self.new_of.get(old).filter(|&&index| index != NONE).map(|&index| index as usize)
    }

    pub(super) fn old_of(&self, new: usize) -> Option<usize> {
        self.old_of.get(new).filter(|&&index| index != NONE).map(|&index| index as usize)
    }

    pub(super) fn unlinked_old(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.new_of.len()).filter(|&index| self.is_free_old(index))
    }

    pub(super) fn unlinked_new(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.old_of.len()).filter(|&index| self.is_free_new(index))
    }

    pub(super) fn is_free_old(&self, index: usize) -> bool {
        self.new_of.get(index) == Some(&NONE)
    }

    fn is_free_new(&self, index: usize) -> bool {
        self.old_of.get(index) == Some(&NONE)
    }

    fn link(&mut self, old: usize, new: usize) {
        (self.new_of[old], self.old_of[new]) = (new as u32, old as u32);
    }

    pub(super) fn unlink(&mut self, old: usize, new: usize) {
        (self.new_of[old], self.old_of[new]) = (NONE, NONE);
    }

    /// Where the unit before `new` leads one to expect it in the old version.
    fn expected(&self, new: usize) -> Option<usize> {
        new.checked_sub(1).map_or(Some(0), |before| Some(self.old_of(before)? + 1))
    }

    fn link_by(&mut self, old_key: impl Fn(usize) -> u64, new_key: impl Fn(usize) -> u64) {
        // For each key, the first free old unit that has it and how many new ones do.
        let mut firsts: HashMap<u64, (u32, u32)> = HashMap::default();
        let mut next = vec![NONE; self.new_of.len()];
        for old in self.unlinked_old().rev() {
            next[old] = std::mem::replace(
                &mut firsts.entry(old_key(old)).or_insert((NONE, 0)).0,
                old as u32,
            );
        }
        let mut wanted = Vec::new();
        for new in self.unlinked_new() {
            if let Some((first, count)) = firsts.get_mut(&new_key(new)) {
                *count += 1;
                wanted.push((new as u32, *first));
            }
        }
        let wanted = || wanted.iter().map(|&(new, first)| (new as usize, first as usize));
        for (new, first) in wanted() {
            if next[first] == NONE && firsts[&new_key(new)].1 == 1 {
                self.link(first, new);
            }
        }
        let fits = |links: &Self, old: usize, new: usize| {
            links.is_free_old(old) && links.is_free_new(new) && old_key(old) == new_key(new)
        };
        for (new, _) in wanted() {
            if let Some(old) = self.expected(new).filter(|&old| fits(self, old, new)) {
                self.link(old, new);
            }
        }
        for (new, _) in wanted().rev() {
            let after = if new + 1 == self.old_of.len() {
                Some(self.new_of.len())
            } else {
                self.old_of(new + 1)
            };
            if let Some(old) =
                after.and_then(|at| at.checked_sub(1)).filter(|&old| fits(self, old, new))
            {
                self.link(old, new);
            }
        }
        for (new, _) in wanted() {
            let Some((first, _)) = firsts.get_mut(&new_key(new)).filter(|_| self.is_free_new(new))
            else {
                continue;
            };
            while *first != NONE && !self.is_free_old(*first as usize) {
                *first = next[*first as usize];
            }
            let beside = self.expected(new).filter(|&old| fits(self, old, new));
            if let Some(old) = beside.or((*first != NONE).then_some(*first as usize)) {
                self.link(old, new);
            }
        }
    }

    /// Links runs that have the same text and are split in other places, as when one format has
    /// a heading or a row where the other has only words.
    fn link_resplit(&mut self, old: &Version<'_>, new: &Version<'_>) {
        const OPENING: usize = 12;
        let opening = |key: &str| {
            let letters = key.bytes().filter(|&byte| !is_spacing(byte.into())).take(OPENING);
            hash(letters.fold(0_u128, |all, byte| all << 8 | u128::from(byte)))
        };
        let by_opening: HashMap<u64, usize> =
            self.unlinked_old().rev().map(|at| (opening(old.key(at)), at)).collect();
        // A long run that differs only at its end is not read again from each of its units.
        let mut effort = 4 * (old.units.len() + new.units.len());
        for start in 0..new.units.len() {
            if !self.is_free_new(start) {
                continue;
            }
            let starts = self
                .expected(start)
                .into_iter()
                .chain(by_opening.get(&opening(new.key(start))).copied());
            let found = starts
                .filter_map(|from| {
                    Some((from, self.same_text([old, new], [from, start], &mut effort)?))
                })
                .next();
            if let Some((from, [old_end, new_end])) = found {
                (from..old_end).for_each(|at| self.new_of[at] = (new_end - 1) as u32);
                (start..new_end).for_each(|at| self.old_of[at] = (old_end - 1) as u32);
            }
        }
    }

    /// The ends of the shortest runs of free units from `starts` that have the same text.
    fn same_text(
        &self,
        versions: [&Version<'_>; 2],
        starts: [usize; 2],
        effort: &mut usize,
    ) -> Option<[usize; 2]> {
        let (mut ends, mut rests, mut has_marker) = (starts, ["", ""], false);
        loop {
            let mut markers = ["", ""];
            for side in [0, 1] {
                while rests[side].is_empty() {
                    [&self.new_of, &self.old_of][side]
                        .get(ends[side])
                        .filter(|&&link| link == NONE)?;
                    *effort = effort.checked_sub(usize::from(ends[side] > starts[side]))?;
                    rests[side] = versions[side].key(ends[side]).trim_start_matches(is_spacing);
                    markers[side] = versions[side].marker(ends[side]);
                    ends[side] += 1;
                }
            }
            // Reflow can make "(2)" the number of an item, or a word of a sentence.
            for side in [0, 1]
                .into_iter()
                .filter(|&side| !markers[side].is_empty() && markers[1 - side].is_empty())
            {
                if let Some(rest) = rests[1 - side].strip_prefix(markers[side]) {
                    (rests[1 - side], has_marker) = (rest.trim_start_matches(is_spacing), true);
                }
            }
            while let [Some(a), Some(b)] = rests.map(|rest| rest.chars().next()) {
                (a == b).then_some(())?;
                rests = rests.map(|rest| rest[a.len_utf8()..].trim_start_matches(is_spacing));
            }
            if rests == ["", ""] {
                // Between like units, spaces and cells count.
                let [a, b] = [0, 1].map(|side| versions[side].units[starts[side]].kind);
                let is_exact = |kind| matches!(kind, UnitKind::Row | UnitKind::Code);
                let is_single = ends == starts.map(|start| start + 1) && !has_marker;
                let is_like = if is_exact(a) || is_exact(b) { a == b } else { is_single };
                return (!is_like).then_some(ends);
            }
        }
    }
}

fn is_spacing(c: char) -> bool {
    c.is_ascii_whitespace() || c == CELL || c == '|'
}
