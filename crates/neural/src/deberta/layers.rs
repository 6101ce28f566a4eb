//! The parts that every transformer has. Products are candle's; the steps between them are loops
//! over rows, which make one pass where a chain of tensor operations would make many.

use candle_core::{Device, Result, Tensor};

use crate::{Error, weights::Weights};

const LANES: usize = 16;

pub(super) fn matrix(numbers: Vec<f32>, width: usize) -> Result<Tensor> {
    let rows = numbers.len() / width;
    Tensor::from_vec(numbers, (rows, width), &Device::Cpu)
}

pub(super) fn numbers(tensor: &Tensor) -> Result<Vec<f32>> {
    tensor.flatten_all()?.to_vec1()
}

/// A few rows at a time, so that what is read stays in the cache.
fn transposed(numbers: &[f32], width: usize) -> Vec<f32> {
    let (height, mut turned) = (numbers.len() / width, vec![0.0; numbers.len()]);
    for (band, rows) in numbers.chunks(LANES * width).enumerate() {
        for (column, turned) in turned.chunks_exact_mut(height).enumerate() {
            let column = rows[column..].iter().step_by(width);
            turned[band * LANES..].iter_mut().zip(column).for_each(|(to, from)| *to = *from);
        }
    }
    turned
}

/// The sum of `term` of each number, in a fixed order that the processor can vectorise.
fn sum(numbers: &[f32], term: impl Fn(f32) -> f32) -> f32 {
    let ((chunks, rest), mut sums) = (numbers.as_chunks::<LANES>(), [0.0; LANES]);
    for chunk in chunks {
        (0..LANES).for_each(|lane| sums[lane] += term(chunk[lane]));
    }
    sums.into_iter().chain(rest.iter().map(|&x| term(x))).sum()
}

pub(super) struct Linear {
    /// By input and then by output.
    weight: Tensor,
    bias: Vec<f32>,
}

impl Linear {
    pub(super) fn load(
        weights: &Weights<'_>,
        name: &str,
        inputs: usize,
        outputs: usize,
    ) -> std::result::Result<Self, Error> {
        let weight = weights.numbers(&format!("{name}.weight"), &[outputs, inputs])?;
        let weight = matrix(transposed(&weight, inputs), outputs);
        let bias = weights.numbers(&format!("{name}.bias"), &[outputs])?;
        Ok(Self { weight: weight.map_err(|error| weights.invalid(error))?, bias })
    }

    /// `finish` of each output, for each row of the input.
    pub(super) fn map(&self, input: &Tensor, finish: impl Fn(f32) -> f32) -> Result<Tensor> {
        let mut output = numbers(&input.matmul(&self.weight)?)?;
        for row in output.chunks_exact_mut(self.bias.len()) {
            row.iter_mut().zip(&self.bias).for_each(|(sum, bias)| *sum = finish(*sum + bias));
        }
        matrix(output, self.bias.len())
    }

    pub(super) fn apply(&self, input: &Tensor) -> Result<Tensor> {
        self.map(input, |sum| sum)
    }
}

pub(super) struct LayerNorm {
    weight: Vec<f32>,
    bias: Vec<f32>,
    epsilon: f32,
}

impl LayerNorm {
    pub(super) fn load(
        weights: &Weights<'_>,
        parent: &str,
        width: usize,
        epsilon: f32,
    ) -> std::result::Result<Self, Error> {
        let part = |part: &str| weights.numbers(&format!("{parent}.LayerNorm.{part}"), &[width]);
        Ok(Self { weight: part("weight")?, bias: part("bias")?, epsilon })
    }

    pub(super) fn apply(&self, mut rows: Vec<f32>) -> Result<Tensor> {
        let width = self.weight.len();
        for row in rows.chunks_exact_mut(width) {
            let mean = sum(row, |x| x) / width as f32;
            let variance = sum(row, |x| (x - mean) * (x - mean)) / width as f32;
            let scale = 1.0 / (variance + self.epsilon).sqrt();
            for ((x, weight), bias) in row.iter_mut().zip(&self.weight).zip(&self.bias) {
                *x = (*x - mean) * scale * weight + bias;
            }
        }
        matrix(rows, width)
    }
}

/// x · Φ(x), with erf by Abramowitz and Stegun 7.1.28, which is within 3e-7 and has no branch.
#[inline]
pub(super) fn gelu(x: f32) -> f32 {
    const A: [f32; 7] =
        [4.30638e-5, 2.765672e-4, 1.520143e-4, 9.270527e-3, 4.228_201e-2, 7.052_308e-2, 1.0];
    let z = x.abs() * std::f32::consts::FRAC_1_SQRT_2;
    let root =
        1.0 / ((((((A[0] * z + A[1]) * z + A[2]) * z + A[3]) * z + A[4]) * z + A[5]) * z + A[6]);
    let fourth = (root * root) * (root * root);
    let tail = (fourth * fourth) * (fourth * fourth);
    0.5 * (x + x.abs() * (1.0 - tail))
}

pub(super) fn softmax(row: &mut [f32]) {
    let most = row.iter().fold(f32::MIN, |most, &x| if x > most { x } else { most });
    // Weights below e⁻⁴⁰ change no sum, and would make slow subnormal products.
    row.iter_mut().for_each(|x| *x = (*x - most).max(-40.0).exp());
    let scale = 1.0 / sum(row, |x| x);
    row.iter_mut().for_each(|x| *x *= scale);
}
