//! The 255 colours that stand for all the others. One palette serves every frame, so
//! that what stays still does not flicker.

use std::cmp::Reverse;

use color_quant::NeuQuant;

/// The index of no colour: the pixel stays as it was.
pub const UNCHANGED: u8 = 0;
const COLORS: usize = 255;
/// So many of the commonest colours are kept exactly. They are backgrounds and text.
const EXACT: usize = 48;
const SAMPLES: usize = 100_000;

/// How many pixels have each colour.
pub struct Histogram(Vec<u32>);

impl Histogram {
    pub fn new() -> Histogram {
        Histogram(vec![0; 1 << 24])
    }

    pub fn add(&mut self, pixels: &[[u8; 3]]) {
        for run in pixels.chunk_by(|a, b| a == b) {
            let count = &mut self.0[key(run[0])];
            *count = count.saturating_add(run.len() as u32);
        }
    }

    pub fn palette(&self) -> Palette {
        let mut used: Vec<usize> = (0..1 << 24).filter(|&it| self.0[it] > 0).collect();
        used.sort_by_key(|&it| Reverse(self.0[it]));
        let mut colors = vec![[0; 3]];
        if used.len() <= COLORS {
            colors.extend(used.into_iter().map(color));
        } else {
            colors.extend(used.drain(..EXACT).map(color));
            let learnt = NeuQuant::new(1, COLORS - EXACT, &self.sample(&used));
            colors.extend(learnt.color_map_rgb().as_chunks::<3>().0);
        }
        Palette { colors, nearest: vec![UNCHANGED; 1 << 24] }
    }

    /// RGBA bytes, with each of these colours about as often as the frames have it.
    fn sample(&self, used: &[usize]) -> Vec<u8> {
        let total: f64 = used.iter().map(|&it| f64::from(self.0[it])).sum();
        let (mut bytes, mut due) = (Vec::new(), 0.0);
        for &key in used {
            due += f64::from(self.0[key]) / total * SAMPLES as f64;
            let [r, g, b] = color(key);
            while due >= 1.0 {
                bytes.extend([r, g, b, 255]);
                due -= 1.0;
            }
        }
        bytes
    }
}

pub struct Palette {
    pub colors: Vec<[u8; 3]>,
    /// For each colour that has been looked up.
    nearest: Vec<u8>,
}

impl Palette {
    pub fn index(&mut self, pixel: [u8; 3]) -> u8 {
        let known = &mut self.nearest[key(pixel)];
        if *known == UNCHANGED {
            let distance = |&index: &usize| -> u32 {
                (0..3)
                    .map(|n| u32::from(self.colors[index][n].abs_diff(pixel[n])).pow(2))
                    .sum()
            };
            *known = (1..self.colors.len()).min_by_key(distance).unwrap_or(0) as u8;
        }
        *known
    }
}

fn key([r, g, b]: [u8; 3]) -> usize {
    u32::from_be_bytes([0, r, g, b]) as usize
}

fn color(key: usize) -> [u8; 3] {
    let [_, r, g, b] = (key as u32).to_be_bytes();
    [r, g, b]
}
