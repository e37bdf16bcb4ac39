//! Prints results as they come, in Markdown tables, or at the end as JSON.

use anyhow::{Result, ensure};
use serde_json::{Value, json};

/// One measurement.
pub struct Measurement {
    name: String,
    ours_ms: f64,
    peer: Option<(String, f64)>,
    note: String,
}

impl Measurement {
    pub fn new(name: &str, ours_ms: f64) -> Measurement {
        Measurement { name: name.into(), ours_ms, peer: None, note: String::new() }
    }

    pub fn against(self, peer: &str, peer_ms: f64) -> Measurement {
        Measurement { peer: Some((peer.into(), peer_ms)), ..self }
    }

    pub fn target(self, ms: f64) -> Measurement {
        self.against("target", ms)
    }

    pub fn note(self, note: String) -> Measurement {
        Measurement { note, ..self }
    }
}

pub struct Results {
    json: bool,
    only: String,
    rows: Vec<Value>,
    /// Held back until the table has a row.
    heading: String,
}

impl Results {
    pub fn new(json: bool, only: &str) -> Results {
        Results {
            json,
            only: only.to_lowercase(),
            rows: Vec::new(),
            heading: String::new(),
        }
    }

    pub fn wants(&self, name: &str) -> bool {
        name.to_lowercase().contains(&self.only)
    }

    /// Starts a table. Its rows must all have a peer, or all lack one.
    pub fn table(&mut self, title: &str, subject: &str, peer: Option<&str>) {
        let (names, rule) = match peer {
            Some(peer) => (format!("Ours | {peer} | {peer} / ours"), "--:|--:|--:"),
            None => ("Time".to_owned(), "--:"),
        };
        self.heading = format!(
            "\n### {title}\n\n| {subject} | {names} | Notes |\n|---|{rule}|---|\n"
        );
    }

    pub fn add(&mut self, Measurement { name, ours_ms, peer, note }: Measurement) {
        let (peer, peer_ms) = peer.unzip();
        if !self.json {
            let mut cells = time(ours_ms);
            if let Some(peer_ms) = peer_ms {
                let ratio = match peer_ms / ours_ms {
                    ratio @ ..1000.0 => format!("{ratio:.1}"),
                    _ => "over 1000".to_owned(),
                };
                cells += &format!(" | {} | {ratio}", time(peer_ms));
            }
            let heading = std::mem::take(&mut self.heading);
            println!("{heading}| {name} | {cells} | {note} |");
        }
        self.rows.push(json!({
            "name": name, "peer": peer, "ours_ms": ours_ms, "peer_ms": peer_ms, "note": note,
        }));
    }

    pub fn finish(self) -> Result<()> {
        ensure!(!self.rows.is_empty(), "no benchmark has `{}` in its name", self.only);
        if self.json {
            println!("{:#}", Value::from(self.rows));
        }
        Ok(())
    }
}

fn time(ms: f64) -> String {
    match ms {
        ..0.1 => format!("{:.1} µs", ms * 1000.0),
        ..10.0 => format!("{ms:.2} ms"),
        ..100.0 => format!("{ms:.1} ms"),
        ..1000.0 => format!("{ms:.0} ms"),
        _ => format!("{:.1} s", ms / 1000.0),
    }
}
