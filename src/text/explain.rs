//! Headlines and the labels of pictures.
