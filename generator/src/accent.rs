//! The operator's colour, as tokens for both themes.

use std::fmt;

use anyhow::{Context, Result, ensure};

/// WCAG AA for text.
const LEAST_CONTRAST: f64 = 4.5;
/// On dark ground, thin text needs more to read as well.
const CONTRAST_IN_DARK: f64 = 7.0;
/// How much of the accent a chosen option's background has.
const TINT: f64 = 0.1;
const WHITE: Colour = Colour([255; 3]);

#[derive(Clone, Copy)]
pub struct Colour([u8; 3]);

impl Colour {
    /// Three or six hex digits. A Makefile takes `#` for a comment, so it may be left out.
    pub fn parse(text: &str) -> Option<Self> {
        let digits: Vec<_> = text
            .trim_start_matches('#')
            .chars()
            .map(|c| c.to_digit(16))
            .collect::<Option<_>>()?;
        let channels = match digits[..] {
            [r, g, b] => [r * 17, g * 17, b * 17],
            [r1, r2, g1, g2, b1, b2] => [r1 * 16 + r2, g1 * 16 + g2, b1 * 16 + b2],
            _ => return None,
        };
        Some(Self(channels.map(|channel| channel as u8)))
    }

    fn luminance(self) -> f64 {
        let [r, g, b] = self.0.map(|channel| match f64::from(channel) / 255.0 {
            dim if dim <= 0.04045 => dim / 12.92,
            bright => ((bright + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * r + 0.7152 * g + 0.0722 * b
    }

    fn contrast(self, other: Self) -> f64 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    fn towards(self, other: Self, share: f64) -> Self {
        let between = |at: usize| f64::from(self.0[at]) * (1.0 - share) + f64::from(other.0[at]) * share;
        Self(std::array::from_fn(|at| between(at).round() as u8))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [r, g, b] = self.0;
        write!(out, "#{r:02x}{g:02x}{b:02x}")
    }
}

struct Theme {
    page: Colour,
    surface: Colour,
}

impl Theme {
    /// `tokens` gives each colour for the light theme first, then for the dark one.
    fn nth(tokens: &str, turn: usize) -> Result<Self> {
        let token = |name: &str| {
            let mut values = tokens
                .split([';', '{'])
                .filter_map(|line| line.trim().strip_prefix(name));
            let value = values.nth(turn).and_then(|value| Colour::parse(value.trim()));
            value.with_context(|| format!("tokens.css lacks {name}"))
        };
        Ok(Self {
            page: token("--page:")?,
            surface: token("--surface:")?,
        })
    }

    fn tint(&self, accent: Colour) -> Colour {
        self.surface.towards(accent, TINT)
    }

    fn worst_contrast(&self, accent: Colour) -> f64 {
        let grounds = [self.page, self.surface, self.tint(accent)];
        grounds
            .map(|ground| accent.contrast(ground))
            .into_iter()
            .fold(f64::MAX, f64::min)
    }

    /// The first colour on the way from `accent` to `goal` that has this contrast.
    fn nearest(&self, accent: Colour, goal: Colour, contrast: f64) -> Colour {
        let mut steps = (0..100).map(|percent| accent.towards(goal, f64::from(percent) / 100.0));
        steps
            .find(|step| self.worst_contrast(*step) >= contrast)
            .unwrap_or(goal)
    }

    fn rule(&self, accent: Colour) -> String {
        format!(":root{{--accent:{accent};--tint:{}}}", self.tint(accent))
    }
}

/// The dark theme gets a lighter shade of it.
pub fn styles(accent: Colour, tokens: &str) -> Result<String> {
    let (light, dark) = (Theme::nth(tokens, 0)?, Theme::nth(tokens, 1)?);
    let contrast = light.worst_contrast(accent);
    ensure!(
        contrast >= LEAST_CONTRAST,
        "SITE_ACCENT {accent} is too light: its contrast is {:.2} to 1, and text needs {LEAST_CONTRAST}. {} would do",
        (contrast * 100.0).floor() / 100.0,
        light.nearest(accent, Colour([0; 3]), LEAST_CONTRAST),
    );
    let lighter = dark.nearest(accent, WHITE, CONTRAST_IN_DARK);
    Ok(format!(
        "{}@media (prefers-color-scheme:dark){{{}}}",
        light.rule(accent),
        dark.rule(lighter)
    ))
}
