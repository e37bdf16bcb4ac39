//! What the editor's buttons do to a chain.

use spaces::Step;

use super::steps::{self, MOST};
use crate::prelude::*;

choices! {
    pub(super) enum EditKind {
        Translate = "translate", Rotate = "rotate", Scale = "scale", Inverse = "inverse",
        Up = "up", Down = "down", Remove = "remove",
    }
}

/// A button carries this, and not the chain that results, so it need not change when a
/// slider moves. The number is the place of the step concerned.
#[derive(Clone, Copy)]
pub(super) struct ChainEdit(pub EditKind, pub usize);

impl ArgValue for ChainEdit {
    fn parse(text: &str) -> Result<ChainEdit, String> {
        let (kind, place) = text.split_once('-').unwrap_or((text, ""));
        Ok(ChainEdit(EditKind::parse(kind)?, usize::parse(place)?))
    }

    fn print(&self) -> String {
        format!("{}-{}", self.0.print(), self.1)
    }
}

impl ChainEdit {
    /// The chain afterwards, unless that would be too long or change a `fixed` step.
    pub fn apply(self, chain: &[Step], fixed: usize) -> Option<Vec<Step>> {
        let (ChainEdit(kind, n), mut edited) = (self, chain.to_vec());
        let free = |n: usize| (fixed..chain.len()).contains(&n).then_some(n);
        match kind {
            EditKind::Translate => edited.push(steps::step("translate", &[30.0, 0.0])?),
            EditKind::Rotate => edited.push(steps::step("rotate", &[0.5])?),
            EditKind::Scale => edited.push(steps::step("scale", &[2.0, 1.0])?),
            EditKind::Inverse => {
                for step in chain.iter().rev() {
                    step.check().ok()?;
                    edited.push(step.inverse());
                }
            }
            EditKind::Up => edited.swap(free(n)?, free(n.checked_sub(1)?)?),
            EditKind::Down => edited.swap(free(n)?, free(n + 1)?),
            EditKind::Remove => _ = edited.remove(free(n)?),
        }
        let is_idle = chain.is_empty() && edited.is_empty();
        (edited.len() <= MOST && !is_idle).then_some(edited)
    }
}
