//! A figure's way to the chapters: their frames, their live demos and their code.

use chapter_list::ChapterId;
use common::{DEFAULT_SIZE, Player, parse};
use pipeline::{Frame, Size};

use super::Request;

pub(super) type Start<'a> = &'a dyn Fn(ChapterId) -> Result<Player, String>;
pub(super) type Live<'a> = &'a dyn Fn(ChapterId) -> Option<Frame>;
pub(super) type Read<'a> = &'a dyn Fn(&str) -> Option<String>;

impl<'a> Request<'a> {
    /// Supplies the page's chapter, if it has one, and a way to start any chapter.
    #[must_use]
    pub fn with_chapters(
        self,
        page: Option<ChapterId>,
        start: Start<'a>,
    ) -> Request<'a> {
        Request { page, start: Some(start), ..self }
    }

    /// Supplies a chapter's current traced frame, where the reader has changed it.
    #[must_use]
    pub fn with_live_frames(self, live: Live<'a>) -> Request<'a> {
        Request { live: Some(live), ..self }
    }

    /// Supplies the text of a source file, given its path from the workspace's root.
    #[must_use]
    pub fn with_sources(self, sources: Read<'a>) -> Request<'a> {
        Request { sources: Some(sources), ..self }
    }

    /// The chapter: `demo=`, or else the page's.
    pub fn chapter(&self) -> Result<ChapterId, String> {
        let id: ChapterId = match self.optional("demo") {
            Some(text) => text.parse().map_err(|why| format!("`demo`: {why}"))?,
            None => self
                .page
                .ok_or("this page has no chapter, so give `demo=`")?,
        };
        self.set("demo", &id.label());
        Ok(id)
    }

    /// The chapter, started, given those of the lesson's `options` that are among the
    /// arguments, and played with `keys=`.
    pub fn player(&self, options: &[&str]) -> Result<Player, String> {
        let start = self.start.ok_or("no chapters were supplied to draw from")?;
        let mut player = start(self.chapter()?)?;
        let given: Vec<(&str, String)> = options
            .iter()
            .filter_map(|&name| Some((name, self.optional(name)?)))
            .collect();
        let given: Vec<(&str, &str)> =
            given.iter().map(|(k, v)| (*k, v.as_str())).collect();
        player.configure(&given)?;
        player.play(&self.text("keys", "").parse()?);
        Ok(player)
    }

    /// The framebuffer's size: `size=`, or 500x500.
    pub fn size(&self) -> Result<Size, String> {
        self.optional("size")
            .map_or(Ok(DEFAULT_SIZE), |text| parse::size(&text))
    }

    /// The chapter's traced frame after `keys=`, at `size=`.
    pub fn frame(&self) -> Result<Frame, String> {
        let size = self.size()?;
        let player = self.player(&[])?;
        if !player.draws_frames() {
            return Err("this chapter calls OpenGL itself, so it has no trace".into());
        }
        Ok(player.traced_frame(size))
    }

    /// The frame that the page's live demo shows, once the reader has changed it;
    /// until then [`frame`](Self::frame). The figure is drawn again when it changes.
    pub fn live_frame(&self) -> Result<Frame, String> {
        let chapter = self.chapter()?;
        self.followed.set(Some(chapter));
        self.live
            .and_then(|live| live(chapter))
            .map_or_else(|| self.frame(), Ok)
    }

    /// The text of a source file. The browser has none.
    pub fn source(&self, path: &str) -> Option<String> {
        self.sources?(path)
    }

    pub(crate) fn followed(&self) -> Option<ChapterId> {
        self.followed.get()
    }
}
