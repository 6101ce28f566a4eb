//! A picture of the old and new clusters: a disc for each, with a dot for each sentence.

use std::io::{self, Write};

use tidings::{Cluster, Explanation};

use super::{Part, documents::classes, text};

/// Turning by the golden angle from dot to dot fills a disc evenly (Vogel, 1979).
const GOLDEN_ANGLE: f32 = 2.399_963;
/// The space around the dots of a disc, where the distance between dots is about 1.8.
const RIM: f32 = 1.1;

const LEGEND: &str = "A dot is a sentence: <span class=\"hollow\">○</span> read before, or just \
    arrived and <span class=\"new\">new</span>, <span class=\"revised\">revised</span> or \
    <span class=\"known\">already known</span>. Ringed dots are in the summary.";

pub(super) fn write(part: &Part<'_, '_>, out: &mut dyn Write) -> io::Result<()> {
    let Some(explanation) = part.told().explanation() else { return Ok(()) };
    let Some(largest) = explanation.clusters.iter().map(radius).max_by(f32::total_cmp) else {
        return Ok(());
    };
    part.heading("Clusters", out)?;
    let has_known = explanation.known_documents > 0;
    let legend =
        if has_known { LEGEND } else { "A dot is a sentence. Ringed dots are in the summary." };
    writeln!(out, "<p class=\"legend\">{legend}</p>\n<section class=\"card\">")?;
    for clusters in explanation.clusters.chunk_by(|a, b| (a.known > 0) == (b.known > 0)) {
        if has_known {
            writeln!(
                out,
                "<h3>{} clusters</h3>",
                if clusters[0].known > 0 { "Old" } else { "New" }
            )?;
        }
        writeln!(out, "<div class=\"clusters\">")?;
        clusters.iter().try_for_each(|cluster| disc(part, cluster, explanation, largest, out))?;
        writeln!(out, "</div>")?;
    }
    writeln!(out, "</section>")
}

fn radius(cluster: &Cluster) -> f32 {
    ((cluster.known + cluster.sentences.len()) as f32).sqrt() + RIM
}

fn disc<'a>(
    part: &Part<'_, 'a>,
    cluster: &Cluster,
    explanation: &'a Explanation,
    largest: f32,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (words, side) = (text(&cluster.words.join(", ")), 2.0 * largest);
    writeln!(
        out,
        "<figure><svg viewBox=\"-{largest:.2} -{largest:.2} {side:.2} {side:.2}\">\
         <circle class=\"disc\" r=\"{:.2}\"/>",
        radius(cluster)
    )?;
    let dot = |place: usize, class: &str| {
        let (distance, (y, x)) =
            ((place as f32 + 0.5).sqrt(), (place as f32 * GOLDEN_ANGLE).sin_cos());
        let (x, y) = (x * distance, y * distance);
        format!("<circle class=\"{class}\" cx=\"{x:.2}\" cy=\"{y:.2}\" r=\".6\"/>")
    };
    (0..cluster.known).try_for_each(|place| writeln!(out, "{}", dot(place, "hollow")))?;
    let sentences = cluster.sentences.iter().filter_map(|&at| explanation.sentences.get(at));
    for (place, sentence) in (cluster.known..).zip(sentences) {
        let (anchor, tip) = (part.anchor(sentence), text(&sentence.quote.text));
        let dot = dot(place, classes(sentence, explanation));
        writeln!(out, "<a href=\"#{anchor}\"><title>{tip}</title>{dot}</a>")?;
    }
    writeln!(out, "</svg><figcaption dir=\"auto\">{words}</figcaption></figure>")
}
