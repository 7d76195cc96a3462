// The lab needs this too. Taking it from the search would bring the splitters into the page.

// Every fold has 16 rows. Scores are then exact in binary, so rounding never decides a tie.
export const [ROWS, FOLD] = [80, 16];
