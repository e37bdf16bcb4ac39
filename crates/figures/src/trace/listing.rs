//! The lines of a lesson in which its steps are written.

use spaces::SourceLocation;

use super::SceneGraph;

/// A method chain, or a single line: each line with its number.
pub(crate) type Statement = Vec<(u32, String)>;

/// Every statement of a lesson that holds a step.
pub(crate) struct Listing {
    pub file: String,
    statements: Vec<Statement>,
}

impl Listing {
    pub fn of(
        graph: &SceneGraph,
        read: &dyn Fn(&str) -> Option<String>,
    ) -> Result<Listing, String> {
        let sources = || {
            graph
                .objects
                .iter()
                .flat_map(|object| &object.sources)
                .copied()
        };
        let file = sources()
            .next()
            .ok_or("this chapter takes no steps")?
            .file();
        let text = read(file).ok_or_else(|| format!("cannot read {file}"))?;
        let lines: Vec<(u32, &str)> = (1..)
            .zip(text.lines())
            .filter(|(_, line)| !line.trim().starts_with("//"))
            .collect();
        let mut listing =
            Listing { file: file.replace('\\', "/"), statements: Vec::new() };
        for source in sources().filter(|source| source.file() == file) {
            if listing.statement(source).is_none() {
                listing
                    .statements
                    .extend(statement_at(&lines, source.line()));
            }
        }
        Ok(listing)
    }

    pub fn statement(&self, source: SourceLocation) -> Option<&Statement> {
        let holds =
            |statement: &&Statement| statement.iter().any(|(n, _)| *n == source.line());
        let is_here = source.file().replace('\\', "/") == self.file;
        self.statements.iter().find(holds).filter(|_| is_here)
    }

    /// Whether a step is written in a chain that starts from the space named.
    pub fn starts_from(&self, source: SourceLocation, space: &str) -> bool {
        let start = format!("from_space(\"{space}\")");
        self.statement(source)
            .is_some_and(|lines| lines[0].1.contains(&start))
    }

    /// What is written between the brackets of the call of `method` at `source`.
    pub fn argument(&self, source: SourceLocation, method: &str) -> Option<&str> {
        let (_, line) = self
            .statement(source)?
            .iter()
            .find(|(n, _)| *n == source.line())?;
        let (_, rest) = line.split_once(&format!(".{method}("))?;
        let mut depth = 1;
        let end = rest.find(|letter| {
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            depth == 0
        })?;
        Some(&rest[..end])
    }
}

/// The whole method chain that has the line `number` in it, moved to the margin.
fn statement_at(lines: &[(u32, &str)], number: u32) -> Option<Statement> {
    let goes_on = |line: &(u32, &str)| line.1.trim_start().starts_with('.');
    let index = lines.iter().position(|line| line.0 == number)?;
    let first = lines[..=index].iter().rposition(|line| !goes_on(line))?;
    let count = 1 + lines[first + 1..]
        .iter()
        .take_while(|line| goes_on(line))
        .count();
    let margin =
        &lines[first].1[..lines[first].1.len() - lines[first].1.trim_start().len()];
    let moved = |&(number, line): &(u32, &str)| {
        (number, line.strip_prefix(margin).unwrap_or(line).to_owned())
    };
    Some(lines[first..first + count].iter().map(moved).collect())
}
