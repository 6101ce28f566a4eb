//! Labelled points or lines as SVG.

mod labels;

use std::{fs, ops::Range, path::Path};

use anyhow::{Context, Result};
use plotters::{
    coord::{
        Shift,
        ranged1d::{AsRangedCoord, ValueFormatter},
    },
    prelude::*,
    style::text_anchor::{Pos, VPos},
};

use self::labels::{Area, Point};

const SIZE: (u32, u32) = (820, 520);
const FONT: (&str, u32) = ("sans-serif", 16);
/// The share of the values' range that is left free at each end.
const MARGIN: f64 = 0.07;

/// The x axis is logarithmic.
pub(crate) struct Plot {
    pub(crate) title: String,
    pub(crate) x: &'static str,
    pub(crate) y: Axis,
    pub(crate) series: Vec<Series>,
}

/// An axis with its name.
pub(crate) enum Axis {
    Linear(&'static str),
    Logarithmic(&'static str),
}

/// One point, or a line through several. It is labelled at the last.
pub(crate) struct Series {
    pub(crate) name: String,
    pub(crate) kind: Kind,
    pub(crate) points: Vec<Point>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Default,
    Method,
    Peer,
}

impl Kind {
    fn colour(self) -> RGBColor {
        match self {
            Self::Default => RGBColor(0xb9, 0x3c, 0x00),
            Self::Method => RGBColor(0x0b, 0x62, 0xc4),
            Self::Peer => RGBColor(0x59, 0x63, 0x6e),
        }
    }
}

impl Plot {
    pub(crate) fn write(&self, file: &Path) -> Result<()> {
        fs::write(file, self.svg()?).with_context(|| file.display().to_string())
    }

    fn svg(&self) -> Result<String> {
        let mut svg = String::new();
        let paper = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
        paper.fill(&WHITE)?;
        match self.y {
            Axis::Linear(name) => self.draw(paper, name, self.range(1, |y| y, 0.01))?,
            Axis::Logarithmic(name) => self.draw(paper, name, self.log_range(1).log_scale())?,
        }
        Ok(svg)
    }

    /// What an axis spans: at least `least`, so that it has two ticks however close the values are.
    fn range(&self, axis: usize, scale: fn(f64) -> f64, least: f64) -> Range<f64> {
        let values = self.series.iter().flat_map(|s| &s.points).map(|point| scale(point[axis]));
        let (low, high) =
            (values.clone().fold(f64::MAX, f64::min), values.fold(f64::MIN, f64::max));
        let (middle, reach) = (low.midpoint(high), (high - low).max(least) * (0.5 + MARGIN));
        middle - reach..middle + reach
    }

    fn log_range(&self, axis: usize) -> Range<f64> {
        let exponents = self.range(axis, |value| value.max(1e-9).log10(), 1.0);
        10_f64.powf(exponents.start)..10_f64.powf(exponents.end)
    }

    fn draw(
        &self,
        paper: DrawingArea<SVGBackend<'_>, Shift>,
        y_name: &str,
        y: impl AsRangedCoord<Value = f64, CoordDescType: ValueFormatter<f64>>,
    ) -> Result<()> {
        let has_lines = self.series.iter().any(|series| series.points.len() > 1);
        let widths: Vec<f64> = self.series.iter().map(|s| labels::width(&s.name)).collect();
        let column = widths.iter().fold(0.0, |most, width| width.max(most)) + labels::INDENT;
        let mut chart = ChartBuilder::on(&paper)
            .caption(&self.title, (FONT.0, 19))
            .margin(16)
            .margin_right(if has_lines { column } else { 24.0 })
            .x_label_area_size(44)
            .y_label_area_size(64)
            .build_cartesian_2d(self.log_range(0).log_scale(), y)?;
        let tick = |value: &f64| format!("{}", (value * 1e6).round() / 1e6);
        (chart.configure_mesh().x_desc(self.x).y_desc(y_name).label_style(FONT))
            .x_label_formatter(&tick)
            .y_label_formatter(&tick)
            .max_light_lines(0)
            .bold_line_style(BLACK.mix(0.1))
            .draw()?;

        let (across, down) = chart.plotting_area().get_pixel_range();
        let [left, right, top, bottom] =
            [across.start, across.end, down.start, down.end].map(f64::from);
        let place = |&[x, y]: &Point| chart.backend_coord(&(x, y));
        let places: Vec<Vec<_>> =
            self.series.iter().map(|s| s.points.iter().map(place).collect()).collect();
        let end = |line: &Vec<(i32, i32)>| {
            line.last().map_or([left, top], |&(x, y)| [x.into(), y.into()])
        };
        let ends: Vec<Point> = places.iter().map(end).collect();
        let arrange = if has_lines { labels::in_column } else { labels::beside };
        let labels = arrange(&ends, &widths, Area { left, top, right, bottom });
        let pixel = |[x, y]: Point| (x as i32, y as i32);
        // The first series is drawn on top.
        for (index, Series { name, kind, .. }) in self.series.iter().enumerate().rev() {
            let (colour, label) = (kind.colour(), labels[index]);
            paper.draw(&PathElement::new(places[index].clone(), colour))?;
            for &place in &places[index] {
                // Peers differ in shape as well as in colour.
                match kind {
                    Kind::Peer => paper.draw(&TriangleMarker::new(place, 5, colour.filled()))?,
                    _ => paper.draw(&Circle::new(place, 3, colour.filled()))?,
                }
            }
            if let Some(leader) = label.leader(ends[index]) {
                paper.draw(&PathElement::new(leader.map(pixel), colour.mix(0.4)))?;
            }
            let (at, side) = label.facing(ends[index]);
            let style = TextStyle::from(FONT).color(&colour).pos(Pos::new(side, VPos::Center));
            paper.draw_text(name, &style, pixel(at))?;
        }
        Ok(paper.present()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lone_point_is_drawn_and_its_name_stays_text() {
        let series =
            vec![Series { name: "<a&b>".into(), kind: Kind::Peer, points: vec![[1.0, 0.0]] }];
        let (x, y) = ("x", Axis::Linear("y"));
        let svg = Plot { title: "<t>".into(), x, y, series }.svg().unwrap();
        assert!(svg.contains("&lt;a&amp;b&gt;") && !svg.contains("<t>") && !svg.contains("NaN"));
    }
}
