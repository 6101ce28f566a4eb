//! Labelled points or lines as SVG, with a background of its own and both colour schemes.

mod axis;
mod labels;

use std::{fmt, fs, path::Path};

use anyhow::{Context, Result};

pub(crate) use self::axis::Axis;
use self::labels::{Area, Point};

const SIZE: Point = [820.0, 520.0];
const FRAME: Area = Area { left: 76.0, top: 52.0, right: 796.0, bottom: 462.0 };

const STYLE: &str = "
svg { --paper: #fff; --ink: #1f2328; --grid: #e4e8ec; --default: #b93c00; --method: #0b62c4; --peer: #59636e }
@media (prefers-color-scheme: dark) {
  svg { --paper: #0d1117; --ink: #e6edf3; --grid: #272d36; --default: #ffa657; --method: #6cb6ff; --peer: #aab3bd }
}
svg { font: 13px system-ui, sans-serif; color: var(--ink) }
text, circle, rect { fill: currentColor }
polyline { fill: none; stroke: currentColor }
.paper { fill: var(--paper) }
.grid { color: var(--grid) }
.title { font-size: 15px; font-weight: 600 }
.leader { stroke-dasharray: 2 2; opacity: .6 }
.default { color: var(--default); font-weight: 600 }
.default .line { stroke-width: 2.5 }
.method { color: var(--method) }
.peer { color: var(--peer) }
";

pub(crate) struct Plot {
    pub(crate) title: String,
    pub(crate) x: Axis,
    pub(crate) y: Axis,
    pub(crate) series: Vec<Series>,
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
    fn class(self) -> &'static str {
        match self {
            Self::Default => "default",
            Self::Method => "method",
            Self::Peer => "peer",
        }
    }

    /// Peers differ in shape as well as in colour.
    fn mark(self, [x, y]: Point, radius: f64) -> String {
        let (left, top, side) = (x - radius, y - radius, 2.0 * radius);
        match self {
            Self::Peer => {
                format!(r#"<rect x="{left:.1}" y="{top:.1}" width="{side}" height="{side}"/>"#)
            }
            _ => format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}"/>"#),
        }
    }
}

impl Plot {
    pub(crate) fn write(&self, file: &Path) -> Result<()> {
        fs::write(file, self.to_string()).with_context(|| file.display().to_string())
    }

    /// Draws the grid, and gives the place of every point.
    fn axes(
        &self,
        frame: Area,
        out: &mut fmt::Formatter<'_>,
    ) -> Result<Vec<Vec<Point>>, fmt::Error> {
        let Area { left, top, right, bottom } = frame;
        let values = |axis: usize| self.series.iter().flat_map(|s| &s.points).map(move |p| p[axis]);
        let x = self.x.fit(values(0), [left, right]);
        let y = self.y.fit(values(1), [bottom, top]);
        for (at, name) in x.ticks() {
            writeln!(out, "{}", line("grid", &[[at, top], [at, bottom]]))?;
            writeln!(out, "{}", text([at, bottom + 14.0], "middle", &name))?;
        }
        for (at, name) in y.ticks() {
            writeln!(out, "{}", line("grid", &[[left, at], [right, at]]))?;
            writeln!(out, "{}", text([left - 8.0, at], "end", &name))?;
        }
        writeln!(out, "{}", line("axes", &[[left, top], [left, bottom], [right, bottom]]))?;
        writeln!(out, "{}", text([left.midpoint(right), bottom + 38.0], "middle", &self.x.name()))?;
        let upright = text([-top.midpoint(bottom), 18.0], "middle", &self.y.name());
        writeln!(out, r#"<g transform="rotate(-90)">{upright}</g>"#)?;
        let place = |point: &Point| [x.place(point[0]), y.place(point[1])];
        Ok(self.series.iter().map(|series| series.points.iter().map(place).collect()).collect())
    }
}

impl fmt::Display for Plot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([width, height], title) = (SIZE, escape(&self.title));
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<title>{title}</title>
<style>{STYLE}</style>
<rect class="paper" width="100%" height="100%" rx="6"/>
<text class="title" x="{}" y="30">{title}</text>"#,
            FRAME.left
        )?;
        if self.series.iter().any(|series| series.kind == Kind::Peer) {
            let key = [(Kind::Method, "tidings", 150.0), (Kind::Peer, "others", 60.0)];
            for (kind, name, back) in key {
                let [x, y] = [FRAME.right - back, FRAME.bottom + 38.0];
                let (mark, name) = (kind.mark([x, y], 4.0), text([x + 10.0, y], "start", name));
                writeln!(out, r#"<g class="{}">{mark}{name}</g>"#, kind.class())?;
            }
        }
        let has_lines = self.series.iter().any(|series| series.points.len() > 1);
        let widths: Vec<f64> = self.series.iter().map(|s| labels::width(&s.name)).collect();
        let column = widths.iter().fold(0.0, |most, width| width.max(most)) + labels::INDENT;
        let frame = Area { right: FRAME.right - if has_lines { column } else { 0.0 }, ..FRAME };
        let places = self.axes(frame, out)?;
        let ends: Vec<Point> =
            places.iter().map(|p| p.last().copied().unwrap_or_default()).collect();
        let arrange = if has_lines { labels::in_column } else { labels::beside };
        let labels = arrange(&ends, &widths, frame);
        // The first series is drawn on top.
        for (index, Series { name, kind, .. }) in self.series.iter().enumerate().rev() {
            let (places, end, label) = (&places[index], ends[index], labels[index]);
            write!(out, r#"<g class="{}">"#, kind.class())?;
            if has_lines {
                write!(out, "{}", line("line", places))?;
            }
            if let Some(leader) = label.leader(end) {
                write!(out, "{}", line("leader", &leader))?;
            }
            let radius = if has_lines { 2.5 } else { 4.0 };
            places.iter().try_for_each(|&place| write!(out, "{}", kind.mark(place, radius)))?;
            let (at, anchor) = label.facing(end);
            writeln!(out, "{}</g>", text(at, anchor, name))?;
        }
        writeln!(out, "</svg>")
    }
}

fn line(class: &str, points: &[Point]) -> String {
    let points: Vec<String> = points.iter().map(|[x, y]| format!("{x:.1},{y:.1}")).collect();
    format!(r#"<polyline class="{class}" points="{}"/>"#, points.join(" "))
}

/// A text whose middle is at the height given.
fn text([x, y]: Point, anchor: &str, text: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{:.1}" text-anchor="{anchor}">{}</text>"#, y + 4.5, escape(text))
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(char::is_control, " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lone_point_is_drawn_and_its_name_stays_text() {
        let series =
            vec![Series { name: "<a&b>".into(), kind: Kind::Peer, points: vec![[1.0, 0.0]] }];
        let (x, y) = (Axis::Logarithmic("x"), Axis::Linear("y"));
        let svg = Plot { title: "<t>".into(), x, y, series }.to_string();
        assert!(svg.contains(">&lt;a&amp;b&gt;<") && !svg.contains("<t>") && !svg.contains("NaN"));
    }
}
