//! Pieces of lines to whole lines in reading order, with tabs between the cells of a table.

use tidings_text::is_unspaced;

use super::glyphs::{Line, WIDE_GAP};

/// Fewer rows than this show neither columns nor, with narrow gaps, a table.
const FEWEST_ROWS: usize = 3;
/// More columns than a newspaper has.
const MOST_COLUMNS: usize = 10;

pub(super) fn lines(mut pieces: Vec<Line>) -> Vec<Line> {
    unsplice(&mut pieces, MOST_COLUMNS);
    let mut rows: Vec<(Line, Vec<[f64; 2]>)> = Vec::new();
    for piece in pieces {
        match rows.last_mut() {
            Some((line, gaps))
                if line.is_level_with(piece.y, piece.size) && piece.left > line.right =>
            {
                // The gap after a bullet or an item's number parts no cells.
                let is_marker = gaps.is_empty()
                    && line.text.chars().nth(4).is_none()
                    && !line.text.ends_with(char::is_alphanumeric);
                gaps.extend((!is_marker).then_some([line.right, piece.left]));
                line.text.extend([if is_marker { " " } else { "\t" }, &piece.text]);
                line.right = piece.right;
            }
            _ => rows.push((piece, Vec::new())),
        }
    }
    for index in 1..rows.len() {
        let [(_, above), (line, gaps)] = &mut rows[index - 1..=index] else { continue };
        leave_blanks(line, gaps, above);
    }
    let lines_up = |(_, a): &(Line, Vec<[f64; 2]>), (_, b): &(Line, Vec<[f64; 2]>)| {
        a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a[0].max(b[0]) < a[1].min(b[1]))
    };
    for table in rows.chunk_by_mut(lines_up) {
        let (line, gaps) = &table[0];
        let is_wide = gaps.iter().all(|gap| gap[1] - gap[0] > 2.0 * WIDE_GAP * line.size);
        if !gaps.is_empty() && table.len() < FEWEST_ROWS - usize::from(is_wide) {
            table.iter_mut().for_each(|(line, _)| line.text = line.text.replace('\t', " "));
        }
    }
    rows.into_iter().map(|(line, _)| line).collect()
}

/// Gives a row with fewer cells than the one `above` an empty cell in each column that it skips.
fn leave_blanks(line: &mut Line, gaps: &mut Vec<[f64; 2]>, above: &[[f64; 2]]) {
    if gaps.is_empty() || gaps.len() >= above.len() {
        return;
    }
    let (mut cells, mut own) = (line.text.split('\t'), gaps.iter().peekable());
    let (mut text, mut filled) = (cells.next().unwrap_or_default().to_owned(), Vec::new());
    for (index, gap) in above.iter().enumerate() {
        let overlap = |own: &[f64; 2], gap: &[f64; 2]| {
            Some([own[0].max(gap[0]), own[1].min(gap[1])]).filter(|both| both[0] < both[1])
        };
        let wide = own.peek().map_or([line.right, f64::INFINITY], |&&wide| wide);
        let Some(both) = overlap(&wide, gap) else { return };
        filled.push(both);
        text.push('\t');
        if above.get(index + 1).is_none_or(|next| overlap(&wide, next).is_none()) {
            text.extend(own.next().and(cells.next()));
        }
    }
    if own.next().is_none() {
        (line.text, *gaps) = (text, filled);
    }
}

/// Where columns of prose are drawn row by row, puts each column's pieces together.
fn unsplice(pieces: &mut [Line], columns: usize) {
    let mut start = 0;
    while let Some([first, second]) = pieces.get(start..start + 2).filter(|_| columns > 1) {
        let least = 0.8 * WIDE_GAP * first.size;
        let mut gutter = [first.right, second.left];
        if gutter[1] - gutter[0] < least || (first.y - second.y).abs() > 1.5 * first.size {
            start += 1;
            continue;
        }
        let keeps_clear = |piece: &&Line| {
            let narrowed = match piece.right <= gutter[1] - least {
                true => [gutter[0].max(piece.right), gutter[1]],
                false => [gutter[0], gutter[1].min(piece.left)],
            };
            let is_clear = narrowed[1] - narrowed[0] >= least;
            gutter = if is_clear { narrowed } else { gutter };
            is_clear
        };
        let length = pieces[start..].iter().take_while(keeps_clear).count().max(1);
        let (run, is_left) =
            (&mut pieces[start..start + length], |piece: &Line| piece.right <= gutter[0]);
        let crossings =
            run.windows(2).filter(|pair| is_left(&pair[0]) && !is_left(&pair[1])).count();
        let side = |left: bool| run.iter().filter(move |piece| is_left(piece) == left);
        if crossings >= FEWEST_ROWS - 1 && flows(side(true)) && flows(side(false)) {
            let right = side(true).count();
            run.sort_by_key(|piece| !is_left(piece));
            unsplice(&mut run[right..], columns - 1);
        }
        start += if crossings >= FEWEST_ROWS - 1 { length } else { 1 };
    }
}

/// Whether lines are mostly several words long, and often go on with the sentence above. The
/// cells of a table are short, or each starts afresh.
fn flows<'a>(lines: impl Iterator<Item = &'a Line>) -> bool {
    let (mut count, mut long, mut running) = (0, 0, 0);
    for Line { text, .. } in lines {
        let unspaced = text.starts_with(is_unspaced);
        count += 1;
        long += usize::from(
            text.split(' ').nth(2).is_some() || unspaced && text.chars().nth(10).is_some(),
        );
        running += usize::from(text.starts_with(char::is_lowercase) || unspaced);
    }
    long * 10 >= count * 6 && running * 5 >= count
}
