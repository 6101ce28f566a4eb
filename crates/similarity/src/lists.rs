//! Many short lists in one vector, the layout of every inverted index over dense ids.

/// Lists numbered from zero.
#[derive(Clone, Debug)]
pub struct Lists<T> {
    starts: Vec<usize>,
    entries: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    /// Puts each entry into the list with its index, which is below `count`, keeping their order.
    pub fn new(count: usize, indexed: impl Iterator<Item = (usize, T)> + Clone) -> Self {
        let mut starts = vec![0; count + 2];
        indexed.clone().for_each(|(list, _)| starts[list + 2] += 1);
        (2..starts.len()).for_each(|index| starts[index] += starts[index - 1]);
        let mut entries = vec![T::default(); starts[count + 1]];
        indexed.for_each(|(list, entry)| {
            entries[starts[list + 1]] = entry;
            starts[list + 1] += 1;
        });
        Self { starts, entries }
    }

    /// The entries of one list.
    #[inline]
    pub fn get(&self, list: usize) -> &[T] {
        &self.entries[self.starts[list]..self.starts[list + 1]]
    }
}
