//! A logistic regression on hinge functions, the form of every model that a judge fits.

/// chance = σ(b + Σₕ vₕ · max(0, cₕ + wₕ · x)).
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    /// w by feature, then c and v.
    rows: Vec<[f32; Self::HINGES]>,
    bias: f32,
}

impl Network {
    /// How many hinge functions there are.
    pub const HINGES: usize = 32;

    /// The networks over so many features that some bytes hold, one after the other. Each is a
    /// list of little-endian floats: w by feature and then by hinge, followed by c, v and b.
    pub fn read(bytes: &[u8], features: usize) -> impl Iterator<Item = Self> {
        bytes.chunks_exact(((features + 2) * Self::HINGES + 1) * size_of::<f32>()).map(|bytes| {
            let numbers: Vec<f32> =
                bytes.as_chunks().0.iter().map(|&b| f32::from_le_bytes(b)).collect();
            let (rows, bias) = numbers.as_chunks();
            Self { rows: rows.to_vec(), bias: bias[0] }
        })
    }

    /// The chance for some features, of which there are as many as it was read for.
    pub fn chance(&self, features: &[f32]) -> f32 {
        let (mut sums, outputs) = (self.rows[features.len()], &self.rows[features.len() + 1]);
        for (feature, row) in
            features.iter().zip(&self.rows).filter(|(feature, _)| **feature != 0.0)
        {
            sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += feature * weight);
        }
        let hinged = sums.iter().zip(outputs).map(|(sum, output)| sum.max(0.0) * output);
        1.0 / (1.0 + (-self.bias - hinged.sum::<f32>()).exp())
    }
}
