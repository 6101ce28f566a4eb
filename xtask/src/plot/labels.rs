//! Places labels so that none covers another, or a point.

use std::f64::consts::TAU;

use plotters::style::text_anchor::HPos;

/// Across, then down.
pub(crate) type Point = [f64; 2];

const HEIGHT: f64 = 15.0;
/// The room kept free around a point.
const CLEARANCE: f64 = 6.0;
/// From the frame to a column of labels.
pub(super) const INDENT: f64 = 24.0;
/// How many directions are tried around a point.
const DIRECTIONS: u8 = 16;

#[derive(Clone, Copy, Debug)]
pub(super) struct Area {
    pub(super) left: f64,
    pub(super) top: f64,
    pub(super) right: f64,
    pub(super) bottom: f64,
}

impl Area {
    fn around([x, y]: Point, width: f64, height: f64) -> Self {
        let (across, down) = (width / 2.0, height / 2.0);
        Self { left: x - across, top: y - down, right: x + across, bottom: y + down }
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.left.max(other.left) < self.right.min(other.right)
            && self.top.max(other.top) < self.bottom.min(other.bottom)
    }

    fn nearest(&self, [x, y]: Point) -> Point {
        [x.clamp(self.left, self.right), y.clamp(self.top, self.bottom)]
    }

    fn distance(&self, point: Point) -> f64 {
        let [x, y] = self.nearest(point);
        (x - point[0]).hypot(y - point[1])
    }

    /// Where to anchor the text, and by which end, so that it stays close to its point in any font.
    pub(super) fn facing(&self, [x, _]: Point) -> (Point, HPos) {
        let (x, anchor) = match x {
            _ if x <= self.left => (self.left, HPos::Left),
            _ if x >= self.right => (self.right, HPos::Right),
            _ => (self.left.midpoint(self.right), HPos::Center),
        };
        ([x, self.top.midpoint(self.bottom)], anchor)
    }

    /// A line from the point to its label, unless they are neighbours.
    pub(super) fn leader(&self, point: Point) -> Option<[Point; 2]> {
        let end = match self.facing(point) {
            (_, HPos::Center) => self.nearest(point),
            ([x, y], _) => [x + 2.0 * (point[0] - x).signum(), y],
        };
        (self.distance(point) > 2.0 * CLEARANCE).then_some([point, end])
    }
}

/// No less than a name takes in the common sans-serif fonts.
pub(super) fn width(name: &str) -> f64 {
    let width = |c: char| match c {
        'i' | 'j' | 'l' | 'f' | 'r' | 't' | '-' | ',' | ' ' => 5.5,
        'a'..='z' | '0'..='9' if c != 'm' && c != 'w' => 8.5,
        _ => 13.0,
    };
    name.chars().map(width).sum()
}

/// Gives each point in turn the nearest free place, best one that no other point is as near to.
pub(super) fn beside(points: &[Point], widths: &[f64], frame: Area) -> Vec<Area> {
    let mark = |&point: &Point| Area::around(point, 2.0 * CLEARANCE, 2.0 * CLEARANCE);
    let mut taken: Vec<Area> = points.iter().map(mark).collect();
    let mut labels = Vec::new();
    for (&point, &width) in points.iter().zip(widths) {
        let at = |reach: f64, direction: u8| {
            let (sin, cos) = (TAU * f64::from(direction) / f64::from(DIRECTIONS)).sin_cos();
            let side = |part: f64| if part.abs() < 0.01 { 0.0 } else { part.signum() };
            let x = point[0] + reach * cos + side(cos) * width / 2.0;
            Area::around([x, point[1] + reach * sin + side(sin) * HEIGHT / 2.0], width, HEIGHT)
        };
        let reaches = (0..60).map(|ring| 1.5 * CLEARANCE + 8.0 * f64::from(ring));
        let places = reaches.flat_map(|reach| (0..DIRECTIONS).map(move |to| (to, at(reach, to))));
        let free = places.filter(|(_, place)| {
            let corners = [[place.left, place.top], [place.right, place.bottom]];
            corners.iter().all(|&corner| frame.distance(corner) == 0.0)
                && !taken.iter().any(|other| other.overlaps(place))
        });
        let cost = |&(direction, place): &(u8, Area)| {
            let distance = place.distance(point);
            let near = if place.leader(point).is_some() { distance } else { 3.0 * CLEARANCE };
            let is_vague =
                points.iter().any(|&other| other != point && place.distance(other) < near);
            let crosses =
                steps(&place, point).any(|step| labels.iter().any(|l: &Area| l.overlaps(&step)));
            let is_slanted = direction % (DIRECTIONS / 2) != 0;
            distance
                + 3.0 * f64::from(is_slanted)
                + 40.0 * f64::from(is_vague)
                + 80.0 * f64::from(crosses)
        };
        let best = free.min_by(|a, b| cost(a).total_cmp(&cost(b)));
        let label = best.map_or_else(|| at(CLEARANCE, 0), |(_, place)| place);
        taken.extend(steps(&label, point).chain([label]));
        labels.push(label);
    }
    labels
}

/// Specks along a label's leader.
fn steps(label: &Area, point: Point) -> impl Iterator<Item = Area> + use<> {
    label.leader(point).into_iter().flat_map(|[from, to]| {
        let part = move |step: u8, axis: usize| {
            from[axis] + (to[axis] - from[axis]) * f64::from(step) / 10.0
        };
        (1..10).map(move |step| Area::around([part(step, 0), part(step, 1)], 2.0, 2.0))
    })
}

/// Stacks the labels to the right of the frame, in the order of their points and near their heights.
pub(super) fn in_column(points: &[Point], widths: &[f64], frame: Area) -> Vec<Area> {
    let mut order: Vec<usize> = (0..points.len()).collect();
    order.sort_by(|&a, &b| points[a][1].total_cmp(&points[b][1]));
    let (mut labels, mut highest) = (vec![frame; points.len()], frame.top);
    for (rank, &index) in order.iter().enumerate() {
        let lowest = frame.bottom - (order.len() - rank) as f64 * HEIGHT;
        let top = (points[index][1] - HEIGHT / 2.0).min(lowest).max(highest);
        let left = frame.right + INDENT;
        highest = top + HEIGHT;
        labels[index] = Area { left, top, right: left + widths[index], bottom: highest };
    }
    labels
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_labels_of_crowded_points_stay_apart_and_in_the_picture() {
        let frame = Area { left: 0.0, top: 0.0, right: 700.0, bottom: 400.0 };
        let points: Vec<Point> = (0..20).map(|n| [650.0 + f64::from(n % 3), 370.0]).collect();
        for arrange in [beside, in_column] {
            let labels = arrange(&points, &[90.0; 20], frame);
            for (index, label) in labels.iter().enumerate() {
                assert!(labels[..index].iter().all(|other| !other.overlaps(label)));
                assert!(points.iter().all(|&point| label.distance(point) >= CLEARANCE));
                assert!(label.top >= frame.top && label.bottom <= frame.bottom);
            }
        }
    }
}
