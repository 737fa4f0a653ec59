# Opens the output, `width` by `height` pixels, and writes `heading` and the caption on it.

marker_size = 1.0
if (format eq 'svg') {
    set terminal svg size width, height font font.',13' noenhanced background 'white' rounded
}
if (format eq 'png') {
    set terminal pngcairo size 2 * width, 2 * height font font.',13' fontscale 1.5 linewidth 2 \
        dashlength 3 noenhanced background 'white' rounded
    marker_size = 2.8
}
if (format eq 'pdf') {
    set terminal pdfcairo size width / 96 in, height / 96 in font font.',13' fontscale 0.5625 \
        linewidth 0.9 dashlength 2 noenhanced background 'white' rounded
    marker_size = 1.05
}
set output name.'.'.format

# From pixels, counted from the top left, to gnuplot's screen coordinates.
across(x) = x / width
down(y) = 1 - y / height

set label 1 heading at screen across(16), down(22) font font.' Bold,16' textcolor rgb ink
set label 2 caption.(exists('remark') && remark ne '' ? '; '.remark : '') \
    at screen across(16), down(44) textcolor rgb faint
set border 1 linecolor rgb faint
set tics nomirror out scale 0.4, 0 textcolor rgb ink
set grid back linetype 1 linecolor rgb rule
set xtics offset 0, (format eq 'svg' ? 0.35 : 0.1)
set errorbars small
unset key
