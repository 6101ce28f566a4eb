//! Glyphs to pieces of lines, in the order in which the pages draw them.

use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps,
    InterpreterCache, InterpreterSettings, SoftMask,
    font::{Glyph, GlyphRun},
    hayro_cmap::{BfString, WritingMode},
    hayro_syntax::Pdf,
    interpret,
    kurbo::{Affine, BezPath, Rect},
};
use unicode_normalization::UnicodeNormalization;

use crate::{Error, bytes::check_count, limits::MAX_LINES, typography::Look};

/// The least gap between words, in ems. Kerning stays below it, and the narrowest spaces are near 0.2.
const SPACE: f64 = 0.12;
/// A wider gap, in ems, may part two columns or cells.
pub(super) const WIDE_GAP: f64 = 1.0;
/// The library measures glyphs in thousandths of an em.
const EM: f64 = 1000.0;

/// Text on one baseline. Lengths are in points, and `y` grows upwards.
pub(super) struct Line {
    pub(super) text: String,
    pub(super) left: f64,
    pub(super) right: f64,
    pub(super) y: f64,
    pub(super) size: f64,
    votes: usize,
}

impl Line {
    pub(super) fn is_level_with(&self, y: f64, size: f64) -> bool {
        (self.y - y).abs() < 0.6 * self.size.max(size)
    }
}

/// For each page, its lines, cut at each wide gap.
pub(super) fn pages(pdf: &Pdf) -> Result<Vec<Vec<Line>>, Error> {
    let (cache, settings, mut count) = (InterpreterCache::new(), InterpreterSettings::default(), 0);
    let pages = pdf.pages().iter().map(|page| {
        let everywhere = Rect::new(-1e5, -1e5, 1e5, 1e5);
        let mut context =
            Context::new(Affine::IDENTITY, everywhere, &cache, pdf.xref(), settings.clone());
        let mut reader = Reader::default();
        interpret(page.typed_operations(), page.resources(), &mut context, &mut reader);
        count += reader.lines.len();
        check_count(count, "lines", MAX_LINES)?;
        reader.lines.iter_mut().for_each(|line| line.text.truncate(line.text.trim_end().len()));
        reader.lines.retain(|line| !line.text.is_empty());
        Ok(reader.lines)
    });
    pages.collect()
}

#[derive(Default)]
struct Reader {
    lines: Vec<Line>,
    /// Where the last run started, its first code and its length.
    last_run: (f64, f64, u32, usize),
}

impl Reader {
    fn add(&mut self, glyph: &Glyph<'_>, at: Affine, is_vertical: bool) {
        let [a, b, c, d, e, f] = at.as_coeffs();
        // Measured along and across the direction of writing, so that turned pages read alike.
        let (along, across) = if is_vertical { ((-c, -d), (a, b)) } else { ((a, b), (c, d)) };
        let scale = along.0.hypot(along.1).max(f64::MIN_POSITIVE);
        let (cos, sin) = (along.0 / scale, along.1 / scale);
        let (x, y, size) = (e * cos + f * sin, f * cos - e * sin, across.0.hypot(across.1) * EM);
        let width = match glyph {
            _ if is_vertical => None,
            Glyph::Outline(glyph) => glyph.advance_width(),
            Glyph::Type3(glyph) => glyph.advance_width(),
        };
        let right = x + width.map_or(EM, f64::from) * scale;
        let mut buffer = [0; 4];
        let unicode = glyph.as_unicode();
        let text = match &unicode {
            Some(BfString::Char(c)) => &*c.encode_utf8(&mut buffer),
            // No ligature is longer.
            Some(BfString::String(text)) => &text[..text.floor_char_boundary(16)],
            None => "\u{fffd}",
        };
        let is_blank = text.trim().is_empty();
        let follows = |line: &&mut Line| {
            line.is_level_with(y, size) && x - line.right < WIDE_GAP * size.max(line.size)
        };
        let Some(line) = self.lines.last_mut().filter(follows) else {
            if !is_blank
                && self.lines.len() <= MAX_LINES
                && [x, y, size, right].iter().all(|n| n.is_finite())
            {
                self.lines.push(Line {
                    text: plain(text).collect(),
                    left: x,
                    right,
                    y,
                    size,
                    votes: 1,
                });
            }
            return;
        };
        if (is_blank && !text.is_empty() || x - line.right > SPACE * size)
            && !line.text.ends_with(' ')
        {
            line.text.push(' ');
        }
        if is_blank {
            return;
        }
        let start = line.text.len();
        line.text.extend(plain(text));
        let rise = (y - line.y) / line.size;
        if size < 0.85 * line.size
            && rise.abs() > 0.1
            && text.chars().all(|c| c.is_ascii_digit() || "-−".contains(c))
        {
            if rise > 0.0 { Look::Raised } else { Look::Lowered }.apply(&mut line.text, start);
        } else if (line.size - size).abs() < 0.1 {
            // Boyer and Moore's majority vote: a bullet or a footnote mark does not set the size.
            line.votes += 1;
        } else if line.votes > 1 {
            line.votes -= 1;
        } else {
            (line.size, line.y) = (size, y);
        }
        (line.left, line.right) = (line.left.min(x), right);
    }
}

/// Without ligatures such as "ﬁ", and with Word's bullet as a bullet.
fn plain(text: &str) -> impl Iterator<Item = char> {
    text.chars().flat_map(|c| {
        let is_ligature = matches!(c, '\u{fb00}'..='\u{fb06}');
        let own =
            (!is_ligature).then_some(if matches!(c, '\u{f0b7}' | '\u{f0a7}') { '•' } else { c });
        own.into_iter().chain(is_ligature.then(|| c.nfkc()).into_iter().flatten())
    })
}

impl<'a> Device<'a> for Reader {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, _: &DrawMode) {
        let Some(first) = run.glyphs().first() else { return };
        let at = (props.transform * first.transform()).translation();
        let (x, y, code, length) = self.last_run;
        self.last_run = (at.x, at.y, first.char_code(), run.glyphs().len());
        // Text is drawn twice to outline it or to make it look bold.
        if (at.x - x).hypot(at.y - y) < 0.7
            && (code, length) == (first.char_code(), run.glyphs().len())
        {
            return;
        }
        for glyph in run.glyphs() {
            self.add(
                glyph,
                props.transform * glyph.transform(),
                run.writing_mode() == WritingMode::Vertical,
            );
        }
    }

    fn draw_path(&mut self, _: &BezPath, _: DrawProps<'a>, _: &DrawMode) {}
    fn draw_image(&mut self, _: Image<'a, '_>, _: ImageDrawProps<'a>) {}
    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn pop_clip(&mut self) {}
    fn push_transparency_group(
        &mut self,
        _: f32,
        _: Option<SoftMask<'a>>,
        _: BlendMode,
        _: bool,
        _: bool,
    ) {
    }
    fn pop_transparency_group(&mut self) {}
}
