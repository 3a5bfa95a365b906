//! Explanations laid out for a terminal, as SVG and as a page.
