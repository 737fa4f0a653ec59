# A row a solver and a panel a block, with each value written beside its panel.
# Needs, for each panel, its `titles`, `units` and `scales`.

sideways = 1
row_height = 22
top = 64
height = top + row_height * keys + 56.0
load 'canvas.gp'

left = 28 + letter * longest_name
label_width = 24 + letter * longest_label
pitch = (width - left) / |titles|
set tmargin at screen down(top)
set bmargin at screen down(top + row_height * keys)
set yrange [keys + 0.5 : 0.5]
set ytics () scale 0
set for [k = 1 : keys] ytics add ('' k)
set for [k = 1 : keys] label 10 + k key_name[k] at screen across(left - 10), first k right \
    textcolor rgb ink

set multiplot
do for [panel = 1 : |titles|] {
    block = panel + 1
    set lmargin at screen across(left + pitch * (panel - 1))
    set rmargin at screen across(left + pitch * panel - label_width)
    room = (pitch - label_width) / 62
    unit = units[panel]; scale = scales[panel]; title = titles[panel]
    call 'axis.gp' 'x' unit scale title
    # A bar's length means something only on a linear scale.
    plot data index block using (is_log ? NaN : $3 / 2):1:($3 / 2):(0.32):(key_colour[int($1)]) \
             with boxxyerror fillstyle solid 0.25 noborder linecolor rgb variable, \
         data index block using 3:1:4:5:(key_colour[int($1)]) \
             with xerrorbars pointtype -1 linewidth 1.5 linecolor rgb variable, \
         data index block using 3:1:(key_marker[int($1)]):(key_colour[int($1)]) \
             with points pointtype variable pointsize marker_size linewidth 1.5 \
             linecolor rgb variable, \
         data index block using (high / 1.0001):1:6 with labels left offset 0.8, 0 textcolor rgb ink
    unset label
}
unset multiplot
