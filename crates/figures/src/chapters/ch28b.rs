//! Chapter 28b: colour.

use pipeline::Color;

use super::ch28::gray;
use crate::prelude::*;
use crate::shared::screen::paint;

pub(crate) const FIGURES: &[FigureSpec] = &[
    live!("three-cones", three_cones),
    live!("match-the-stripes", match_the_stripes),
    live!("srgb-curve", srgb_curve),
    live!("grey-steps", grey_steps),
    live!("two-mixtures", two_mixtures),
];

/// The light that an sRGB number, from 0 to 1, stands for.
fn decode(stored: f64) -> f64 {
    match stored <= 0.04045 {
        true => stored / 12.92,
        false => ((stored + 0.055) / 1.055).powf(2.4),
    }
}

pub(super) fn encode(light: f64) -> f64 {
    match light <= 0.0031308 {
        true => light * 12.92,
        false => 1.055 * light.powf(1.0 / 2.4) - 0.055,
    }
}

pub(super) fn byte(stored: f64) -> u8 {
    (255.0 * stored).round() as u8
}

/// A sketch of each kind of cone as a bell curve: its peak and its width, in nanometres.
const CONES: [(&str, f64, f64, Style); 3] =
    [("S", 445.0, 25.0, Z), ("M", 540.0, 42.0, Y), ("L", 565.0, 50.0, X)];
const GREEN: f64 = 540.0;
const YELLOW: f64 = 580.0;
const RED: f64 = 620.0;

fn responses(wavelength: f64) -> [f64; 3] {
    CONES
        .map(|(_, peak, width, _)| (-0.5 * ((wavelength - peak) / width).powi(2)).exp())
}

state! { struct ThreeConesArgs { red: f64 = 0.3, green: f64 = 0.3 } }

fn three_cones(args: &ThreeConesArgs) -> Drawn {
    let mut figure = Figure::new("Yellow light, and red and green that look like it.");
    let red = figure.slider(&args.red, "Red lamp", 0.0..=1.0, 0.05)?;
    let green = figure.slider(&args.green, "Green lamp", 0.0..=1.0, 0.05)?;

    let mut curves = Panel::stretched(340.0, 220.0, [385.0, 715.0, -0.28, 1.3]);
    curves.title("What each cone responds to");
    curves.line((400.0, 0.0), (700.0, 0.0), INK.thin());
    for (n, (name, peak, _, style)) in CONES.into_iter().enumerate() {
        let wavelengths = (0..=60).map(|step| 400.0 + 5.0 * f64::from(step));
        curves.polyline(wavelengths.map(|it| (it, responses(it)[n])), style);
        curves.label((peak, 1.0), LabelSide::Above, name, style);
    }
    for wavelength in [400.0, 500.0, 600.0, 700.0] {
        curves.text((wavelength, -0.08), &num(wavelength), MUTED);
    }
    curves.text((550.0, -0.2), "wavelength, in nanometres", MUTED);
    for (wavelength, height, color) in [
        (GREEN, green, [0, 190, 60]),
        (YELLOW, 1.0, [255, 204, 0]),
        (RED, red, [235, 30, 20]),
    ] {
        let bar = [wavelength - 3.0, wavelength + 3.0, 0.0, height];
        curves.rect(bar, paint(Color::from_bytes(color)));
    }
    figure.panel(curves);

    let wanted = responses(YELLOW);
    let mixed =
        [0, 1, 2].map(|n| red * responses(RED)[n] + green * responses(GREEN)[n]);
    let mut bars = Panel::stretched(300.0, 220.0, [0.0, 8.0, -0.34, 1.56]);
    bars.title("What the eye reports");
    for (left, name, amounts) in
        [(0.5, "yellow lamp", wanted), (4.5, "red and green", mixed)]
    {
        for (n, (cone, .., style)) in CONES.into_iter().enumerate() {
            let x = left + n as f64;
            bars.rect([x + 0.1, x + 0.9, 0.0, amounts[n]], style.solid());
            bars.line((x, wanted[n]), (x + 1.0, wanted[n]), INK.thin().dashed());
            bars.text((x + 0.5, -0.1), cone, style);
        }
        bars.text((left + 1.5, -0.25), name, INK);
    }
    figure.panel(bars);
    figure.note(match (0..3).all(|n| (mixed[n] - wanted[n]).abs() < 0.04) {
        true => "A match. The eye can’t tell these two lights apart.",
        false => "The bars differ, so these two lights look different.",
    });
    Ok(figure)
}

state! { struct MatchTheStripesArgs { grey: f64 = 128.0 } }

fn match_the_stripes(args: &MatchTheStripesArgs) -> Drawn {
    let mut figure = Figure::new("A grey square among black and white stripes.");
    let grey = figure.slider(&args.grey, "The grey’s byte", 0.0..=255.0, 1.0)?;
    // A browser would blur the edges of ordinary shapes, by mixing bytes. Cells stay sharp.
    let mut panel = Panel::stretched(288.0, 160.0, [0.0, 1.0, 0.0, 100.0]);
    panel.cells((0..100).map(|row| ((0.0, f64::from(row)), [255 * (row % 2); 3])));
    panel.rect([0.3, 0.7, 20.0, 80.0], gray(grey / 255.0));
    figure.panel(panel);
    Ok(figure)
}

state! { struct SrgbCurveArgs { byte: f64 = 128.0 } }

fn srgb_curve(args: &SrgbCurveArgs) -> Drawn {
    let mut figure = Figure::new("The light that each byte stands for.");
    let byte = figure.slider(&args.byte, "Byte", 0.0..=255.0, 1.0)?;
    let light = |byte: f64| decode(byte / 255.0);
    let mut panel = Panel::stretched(340.0, 260.0, [-45.0, 290.0, -0.14, 1.16]);
    panel.axes("byte", "light");
    panel.line((0.0, 0.0), (255.0, 1.0), MUTED.dashed().thin());
    let bytes = (0..=51).map(|n| f64::from(n) * 5.0);
    panel.polyline(bytes.map(|byte| (byte, light(byte))), ACCENT.thick());
    panel
        .polyline([(byte, 0.0), (byte, light(byte)), (0.0, light(byte))], INK.dotted());
    panel.dot((byte, light(byte)), ACCENT.large());
    for (byte, light) in [(128.0, 0.5), (255.0, 1.0)] {
        panel.tick((byte, 0.0), LabelSide::Below, &num(byte));
        panel.tick((0.0, light), LabelSide::Left, &num(light));
    }
    panel.rect([20.0, 70.0, 0.72, 0.97], gray(byte / 255.0));
    panel.rect([20.0, 70.0, 0.72, 0.97], MUTED.hollow().thin());
    figure.panel(panel);
    let percent = rounded(100.0 * light(byte), 1);
    figure.note(&format!("Byte {} gives {percent}% of full light.", num(byte)));
    Ok(figure)
}

state! { struct GreyStepsArgs { levels: f64 = 8.0 } }

fn grey_steps(args: &GreyStepsArgs) -> Drawn {
    let mut figure = Figure::new("A few greys, spaced in two ways.");
    let levels = figure.slider(&args.levels, "Levels", 4.0..=32.0, 1.0)?;
    let ways = [
        ("Equal steps of light", encode as fn(_) -> _),
        ("Equal steps of sRGB", |it| it),
    ];
    for (title, stored) in ways {
        let mut panel = Panel::stretched(340.0, 70.0, [0.0, levels, 0.0, 1.0]);
        panel.title(title);
        let steps = (0..levels as u8).map(f64::from);
        panel.cells(steps.map(|n| ((n, 0.0), [byte(stored(n / (levels - 1.0))); 3])));
        panel.rect([0.0, levels, 0.0, 1.0], MUTED.hollow().thin());
        figure.panel(panel);
    }
    Ok(figure)
}

choices! {
    enum Ends { RedGreen = "red-green", BlueOrange = "blue-orange", BlackWhite = "black-white" }
}

state! { struct TwoMixturesArgs { t: f64 = 0.5, ends: Ends = Ends::RedGreen } }

fn two_mixtures(args: &TwoMixturesArgs) -> Drawn {
    const STEPS: u8 = 41;
    let mut figure = Figure::new("Two colours, mixed as bytes and as light.");
    let t = figure.slider(&args.t, "How far", 0.0..=1.0, 0.05)?;
    let options = [
        (Ends::RedGreen, "red to green"),
        (Ends::BlueOrange, "blue to orange"),
        (Ends::BlackWhite, "black to white"),
    ];
    let channels = match figure.choice(&args.ends, "", &options)? {
        Ends::RedGreen => [(1.0, 0.0), (0.0, 1.0), (0.0, 0.0)],
        Ends::BlueOrange => [(0.0, 1.0), (0.2, 0.6), (1.0, 0.0)],
        Ends::BlackWhite => [(0.0, 1.0); 3],
    };
    for (title, as_light) in [("Mixing bytes", false), ("Mixing light", true)] {
        let mix = |t: f64| {
            channels.map(|(from, to)| match as_light {
                true => byte(encode((1.0 - t) * decode(from) + t * decode(to))),
                false => byte((1.0 - t) * from + t * to),
            })
        };
        let last = f64::from(STEPS - 1);
        let mut panel = Panel::stretched(340.0, 100.0, [-1.0, last + 2.0, -0.3, 1.0]);
        panel.title(title);
        panel.cells((0..STEPS).map(f64::from).map(|n| ((n, 0.0), mix(n / last))));
        panel.rect([0.0, last + 1.0, 0.0, 1.0], MUTED.hollow().thin());
        panel.arrow((t * last + 0.5, -0.28), (t * last + 0.5, -0.02), INK.thick());
        panel.caption(&tuple(&mix(t).map(f64::from)));
        figure.panel(panel);
    }
    Ok(figure)
}
