//! From values to pixels, with ticks at round numbers.

/// The share of the values' range that is left free at each end.
const MARGIN: f64 = 0.07;
const MOST_TICKS: usize = 8;

/// An axis with its name.
#[derive(Clone, Copy)]
pub(crate) enum Axis {
    Linear(&'static str),
    Logarithmic(&'static str),
}

pub(super) struct Scale {
    axis: Axis,
    /// The values at the two ends, or their logarithms.
    ends: [f64; 2],
    pixels: [f64; 2],
}

impl Axis {
    pub(super) fn name(self) -> String {
        match self {
            Self::Linear(name) => name.into(),
            Self::Logarithmic(name) => format!("{name} (log scale)"),
        }
    }

    pub(super) fn fit(self, values: impl Iterator<Item = f64>, pixels: [f64; 2]) -> Scale {
        let widen = |[low, high]: [f64; 2], value: f64| [low.min(value), high.max(value)];
        let [low, high] =
            values.map(|value| self.straighten(value)).fold([f64::MAX, f64::MIN], widen);
        // Wide enough for two ticks, however close the values are.
        let least = match self {
            Self::Linear(_) => 0.01,
            Self::Logarithmic(_) => 0.7,
        };
        let (middle, reach) = (low.midpoint(high), (high - low).max(least) * (0.5 + MARGIN));
        Scale { axis: self, ends: [middle - reach, middle + reach], pixels }
    }

    fn straighten(self, value: f64) -> f64 {
        match self {
            Self::Linear(_) => value,
            Self::Logarithmic(_) => value.max(f64::MIN_POSITIVE).log10(),
        }
    }
}

impl Scale {
    pub(super) fn place(&self, value: f64) -> f64 {
        let ([low, high], [start, end]) = (self.ends, self.pixels);
        start + (self.axis.straighten(value) - low) / (high - low) * (end - start)
    }

    /// The place and the text of each tick.
    pub(super) fn ticks(&self) -> Vec<(f64, String)> {
        let [low, high] = self.ends;
        let powers = (-9..12).map(|exponent| (10_f64.powi(exponent), (-exponent).max(0) as usize));
        let round =
            powers.clone().flat_map(|(p, decimals)| [1.0, 2.0, 5.0].map(|m| (m * p, decimals)));
        let is_inside =
            |(value, _): &(f64, usize)| (low..=high).contains(&self.axis.straighten(*value));
        let ticks: Vec<(f64, usize)> = match self.axis {
            Axis::Logarithmic(_) if round.clone().filter(is_inside).count() > MOST_TICKS => {
                powers.filter(is_inside).collect()
            }
            Axis::Logarithmic(_) => round.filter(is_inside).collect(),
            Axis::Linear(_) => {
                let step = round.clone().find(|(step, _)| (high - low) / step <= MOST_TICKS as f64);
                let multiples = step.into_iter().flat_map(|(step, decimals)| {
                    let counts = (low / step).ceil() as i64..=(high / step).floor() as i64;
                    counts.map(move |count| (count as f64 * step, decimals))
                });
                multiples.collect()
            }
        };
        ticks
            .into_iter()
            .map(|(at, decimals)| (self.place(at), format!("{at:.decimals$}")))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_fall_on_round_numbers() {
        let ticks = |axis: Axis, values: [f64; 2]| {
            let ticks = axis.fit(values.into_iter(), [0.0, 100.0]).ticks();
            ticks.into_iter().map(|tick| tick.1).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(ticks(Axis::Logarithmic(""), [0.1, 570.0]), "0.1 1 10 100 1000");
        assert_eq!(ticks(Axis::Logarithmic(""), [1.0, 9.0]), "1 2 5 10");
        assert_eq!(
            ticks(Axis::Linear(""), [0.07, 0.14]),
            "0.07 0.08 0.09 0.10 0.11 0.12 0.13 0.14"
        );
    }
}
