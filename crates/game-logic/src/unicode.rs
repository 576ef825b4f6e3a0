/// The Unicode data that names need. A browser already has it, and shipping it again would cost
/// the page 75 KB, so the caller supplies it.
pub trait Unicode {
    /// The text in normalisation form NFKC, then in lower case.
    fn normalise(&self, text: &str) -> String;

    /// The text in capitals. A browser has the table for that too.
    fn upper_case(&self, text: &str) -> String {
        text.to_uppercase()
    }

    /// The number of extended grapheme clusters: what a person would count as characters.
    fn count_graphemes(&self, text: &str) -> usize;
}

/// [`Unicode`] from tables compiled into the program. Needs the default feature `unicode-tables`.
#[cfg(feature = "unicode-tables")]
#[derive(Clone, Copy, Debug)]
pub struct UnicodeTables;

#[cfg(feature = "unicode-tables")]
impl Unicode for UnicodeTables {
    fn normalise(&self, text: &str) -> String {
        use unicode_normalization::UnicodeNormalization;
        text.nfkc().collect::<String>().to_lowercase()
    }

    fn count_graphemes(&self, text: &str) -> usize {
        use unicode_segmentation::UnicodeSegmentation;
        text.graphemes(true).count()
    }
}
