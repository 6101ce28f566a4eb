//! Glyphs to lines of text, in the order in which the pages draw them.

use pdf_extract::{Document as Pdf, MediaBox, OutputDev, OutputError, Transform};
use unicode_normalization::UnicodeNormalization;

use crate::Error;

/// A line of a page. Lengths are in points, and `y` grows upwards.
pub(super) struct Line {
    pub(super) text: String,
    pub(super) left: f64,
    pub(super) right: f64,
    pub(super) y: f64,
    pub(super) size: f64,
    votes: usize,
}

/// The lines of each page.
pub(super) fn of(pdf: &Pdf) -> Result<Vec<Vec<Line>>, Error> {
    let mut pages = Pages(Vec::new());
    pdf_extract::output_doc(pdf, &mut pages).map_err(super::streams::malformed)?;
    for page in &mut pages.0 {
        page.iter_mut().for_each(|line| line.text.truncate(line.text.trim_end().len()));
        page.retain(|line| !line.text.is_empty());
    }
    Ok(pages.0)
}

/// The least gap between words, in ems. Kerning stays below it, and the narrowest spaces are near 0.2.
const SPACE: f64 = 0.12;

struct Pages(Vec<Vec<Line>>);

type Done = Result<(), OutputError>;

impl OutputDev for Pages {
    fn begin_page(&mut self, _: u32, _: &MediaBox, _: Option<(f64, f64, f64, f64)>) -> Done {
        self.0.push(Vec::new());
        Ok(())
    }

    fn output_character(
        &mut self,
        at: &Transform,
        width: f64,
        spacing: f64,
        size: f64,
        glyph: &str,
    ) -> Done {
        let Some(page) = self.0.last_mut() else { return Ok(()) };
        // Measured along and across the direction of writing, so that turned pages read alike.
        let scale = at.m11.hypot(at.m12).max(f64::MIN_POSITIVE);
        let (cos, sin) = (at.m11 / scale, at.m12 / scale);
        let (x, y) = (at.m31 * cos + at.m32 * sin, at.m32 * cos - at.m31 * sin);
        let right = x + (width * size + spacing.min(size * SPACE)) * scale;
        let size = (size * at.m21.hypot(at.m22)).abs();
        let is_blank = glyph.trim().is_empty();
        match page.last_mut() {
            Some(line) if (line.y - y).abs() < 0.6 * line.size.max(size) => {
                if (is_blank && !glyph.is_empty() || x - line.right > SPACE * size)
                    && !line.text.ends_with(' ')
                {
                    line.text.push(' ');
                }
                // Boyer and Moore's majority vote: a bullet or a footnote mark does not set the size.
                match (line.size - size).abs() < 0.1 {
                    true => line.votes += 1,
                    false if line.votes > 1 => line.votes -= 1,
                    false => (line.size, line.y) = (size, y),
                }
                line.right = right;
            }
            _ if is_blank => {}
            _ => page.push(Line { text: String::new(), left: x, right, y, size, votes: 1 }),
        }
        if let Some(line) = page.last_mut().filter(|_| !is_blank) {
            for c in glyph.chars() {
                match c {
                    // Ligatures such as "ﬁ".
                    '\u{fb00}'..='\u{fb06}' => line.text.extend(c.nfkc()),
                    c => line.text.push(c),
                }
            }
        }
        Ok(())
    }

    fn end_page(&mut self) -> Done {
        Ok(())
    }

    fn begin_word(&mut self) -> Done {
        Ok(())
    }

    fn end_word(&mut self) -> Done {
        Ok(())
    }

    fn end_line(&mut self) -> Done {
        Ok(())
    }
}
