//! Corners as a spreadsheet saves them: one to a row, perhaps under a title and a header.

use numerals::parse::{number, quote};
use spaces::Vertex;

use crate::MOST_CORNERS;

/// Rows of titles and notes that there may be, beyond the corners.
const SPARE_ROWS: usize = 1000;

struct Row<'a> {
    /// As an editor or a spreadsheet counts, from 1.
    number: usize,
    /// Up to the last that is not empty.
    cells: Vec<&'a str>,
}

/// Where the coordinates are.
struct Columns {
    xy: [usize; 2],
    /// How many cells a row has.
    width: usize,
    named: bool,
}

/// The lines that hold something, with their numbers.
pub fn rows(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_blank = |line: &str| {
        line.chars()
            .all(|c| c.is_whitespace() || ",;\"".contains(c))
            || line.starts_with("```")
    };
    (1..)
        .zip(text.lines())
        .filter(move |(_, line)| !is_blank(line))
}

pub fn corners(text: &str) -> Result<Vec<Vertex>, String> {
    let lines: Vec<_> = rows(text).take(MOST_CORNERS + SPARE_ROWS + 1).collect();
    if lines.len() > MOST_CORNERS + SPARE_ROWS {
        return Err("there are too many rows: give at most 100,000 corners".into());
    }
    let separator = separator(&lines);
    let split = |&(number, line)| Row { number, cells: cells(line, separator) };
    let all: Vec<Row> = lines.iter().map(split).collect();
    let (columns, rows) = find_columns(&all)?;

    let pairs = rows.iter().map(|row| columns.of(row));
    let pairs: Vec<[&str; 2]> = pairs.collect::<Result<_, _>>()?;
    let cells = || {
        rows.iter()
            .zip(&pairs)
            .flat_map(|(row, pair)| pair.map(|cell| (row, cell)))
    };
    check_decimal_marks(&cells().collect::<Vec<_>>(), separator)?;
    let corner = |(row, &[x, y]): (&Row, &[&str; 2])| {
        let read = |name: char, cell: &str| {
            number(&cell.replace(',', ".")).map_err(|error| {
                format!("in row {}, {name}, {}, {error}", row.number, quote(cell))
            })
        };
        Ok(Vertex { x: read('x', x)?, y: read('y', y)? })
    };
    rows.iter().zip(&pairs).map(corner).collect()
}

/// The mark that parts the cells in most rows of numbers. A comma may be a decimal mark,
/// so it is tried last.
fn separator(lines: &[(usize, &str)]) -> char {
    let lines = lines.iter().map(|(_, line)| line.trim());
    let numeric: Vec<&str> = lines
        .filter(|line| line.contains(|c: char| c.is_ascii_digit()))
        .collect();
    let is_usual = |mark: &char| {
        2 * numeric.iter().filter(|line| line.contains(*mark)).count() >= numeric.len()
    };
    ['\t', ';', ','].into_iter().find(is_usual).unwrap_or(' ')
}

fn cells(line: &str, separator: char) -> Vec<&str> {
    // NumPy writes its header as a comment.
    let line = line.strip_prefix("# ").unwrap_or(line);
    let mut quoted = false;
    let cells = line.split(|c: char| {
        quoted ^= c == '"';
        !quoted && (c == separator || separator == ' ' && c.is_whitespace())
    });
    let mut cells: Vec<&str> = cells
        .map(|cell| {
            cell.trim()
                .trim_end_matches([',', ';'])
                .trim_matches('"')
                .trim()
        })
        .filter(|cell| separator != ' ' || !cell.is_empty())
        .collect();
    cells.truncate(
        cells
            .iter()
            .rposition(|cell| !cell.is_empty())
            .map_or(0, |last| last + 1),
    );
    cells
}

/// Whether a digit comes before any letter.
pub fn starts_with_number(text: &str) -> bool {
    text.chars()
        .find(|c| c.is_alphanumeric())
        .is_some_and(char::is_numeric)
}

impl Row<'_> {
    /// The columns headed `name`, as in `x`, `X (m)` or `x coordinate`.
    fn headed(&self, name: &str) -> Vec<usize> {
        let is_named = |cell: &str| {
            let mut words = cell.split(|c: char| !c.is_alphanumeric());
            words
                .next()
                .is_some_and(|word| word.eq_ignore_ascii_case(name))
        };
        (0..self.cells.len())
            .filter(|&n| is_named(self.cells[n]))
            .collect()
    }

    fn count(&self, is: impl Fn(&str) -> bool) -> usize {
        self.cells.iter().filter(|cell| is(cell)).count()
    }

    fn is_header(&self) -> bool {
        !self.headed("x").is_empty() && !self.headed("y").is_empty() && !self.is_data()
    }

    fn is_corner(&self) -> bool {
        self.count(starts_with_number) >= 2
    }

    /// Whether it may be a corner, even a spoilt one. Those are never passed over.
    fn is_data(&self) -> bool {
        let missing = ["na", "n/a", "#n/a", "nan", "inf", "-inf", "null", "none", "?"];
        let is_value = |cell: &str| {
            number(&cell.replace(',', ".")).is_ok()
                || missing.iter().any(|word| cell.eq_ignore_ascii_case(word))
                || cell.starts_with('#') && cell.ends_with(['!', '?'])
        };
        self.is_corner() || self.count(is_value) > 0
    }
}

/// The columns, and the rows that should be corners.
fn find_columns<'a>(all: &'a [Row<'a>]) -> Result<(Columns, &'a [Row<'a>]), String> {
    let above_corners = all.iter().take_while(|row| !row.is_corner()).count();
    if let Some(n) = all[..above_corners].iter().rposition(Row::is_header) {
        let header = &all[n];
        let ([x], [y]) = (&header.headed("x")[..], &header.headed("y")[..]) else {
            return Err(format!(
                "row {} names more than one column x or y; keep one of each",
                header.number
            ));
        };
        let columns = Columns { xy: [*x, *y], width: header.cells.len(), named: true };
        return Ok((columns, &all[n + 1..]));
    }

    let (titles, rows) =
        all.split_at(all.iter().take_while(|row| !row.is_data()).count());
    if let Some(header) = titles
        .last()
        .filter(|row| row.count(|cell| !cell.is_empty()) > 1)
        && header.headed("x").len() + header.headed("y").len() > 0
    {
        return Err(format!(
            "row {} must name both a column x and a column y",
            header.number
        ));
    }
    if let (Some(last), []) = (titles.last(), rows) {
        return Err(format!(
            "there are no numbers in any row, up to row {}",
            last.number
        ));
    }
    // A table need not start in the sheet's first column.
    let indent =
        |row: &Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
    let x = rows.iter().map(indent).min().unwrap_or(0);
    Ok((Columns { xy: [x, x + 1], width: x + 2, named: false }, rows))
}

impl Columns {
    fn of<'a>(&self, row: &Row<'a>) -> Result<[&'a str; 2], String> {
        let (number, found) = (row.number, row.cells.len());
        let summaries = ["total", "totals", "sum", "average", "mean"];
        if row.count(|cell| {
            summaries
                .iter()
                .any(|it| cell.trim_end_matches(':').eq_ignore_ascii_case(it))
        }) > 0
        {
            return Err(format!("row {number} seems to sum up the others; remove it"));
        }
        if found > self.width {
            return Err(match self.named {
                true => format!(
                    "row {number} has {found} cells, but the header names {}",
                    self.width
                ),
                false => format!(
                    "row {number} has {} cells, but a row is one corner, an x and a y; if \
                     there are other columns, name x and y in a header",
                    found - self.xy[0]
                ),
            });
        }
        let cell = |name: char, column: usize| match row.cells.get(column) {
            Some(cell) if !cell.is_empty() => Ok(*cell),
            _ => Err(format!(
                "row {number} has no {name}: a row is one corner, an x and a y"
            )),
        };
        Ok([cell('x', self.xy[0])?, cell('y', self.xy[1])?])
    }
}

/// Refuses numbers in which a point or a comma may be parting the thousands.
fn check_decimal_marks(cells: &[(&Row, &str)], separator: char) -> Result<(), String> {
    let numeric = || cells.iter().filter(|(_, cell)| starts_with_number(cell));
    let first_with = |mark: char| numeric().find(|(_, cell)| cell.contains(mark));
    if let (Some((one, point)), Some((other, comma))) =
        (first_with('.'), first_with(','))
    {
        return Err(format!(
            "row {} has a point in {}, and row {} a comma in {}; use one decimal mark, and \
             nothing between the thousands",
            one.number,
            quote(point),
            other.number,
            quote(comma)
        ));
    }
    // Spreadsheets save semicolons where the comma is the decimal mark.
    let mark = if separator == ';' { '.' } else { ',' };
    let may_be_thousands = |cell: &str| {
        cell.trim_start_matches(['-', '−', '–', '+'])
            .split_once(mark)
            .is_some_and(|(high, low)| {
                (1..=3).contains(&high.len())
                    && !high.starts_with('0')
                    && low.len() == 3
            })
    };
    match first_with(mark) {
        Some((row, cell))
            if numeric().all(|(_, it)| !it.contains(mark) || may_be_thousands(it)) =>
        {
            Err(format!(
                "in row {}, {} may be a decimal or thousands; write {cell}0 for the one, or \
                 {} for the other",
                row.number,
                quote(cell),
                cell.replace(mark, "")
            ))
        }
        _ => Ok(()),
    }
}
