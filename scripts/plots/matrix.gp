# Heat maps on one scale, with a row a key. Each panel has two blocks: its cells; and the names of
# its columns, after its title at x = 0.
load 'style.gp'
remark = 'slower cells stand out more'

panels = (blocks - 1) / 2
top = 118
row_height = keys > 4 ? 34 : 48
height = top + row_height * keys + 16.0
load 'canvas.gp'
left = 32 + letter * longest_name
pitch = (width - left) / panels
set tmargin at screen down(top)
set bmargin at screen down(top + row_height * keys)
set xrange [0.5 : x_high[3] + 0.5]
set yrange [keys + 0.5 : 0.5]
unset border
unset tics
unset grid
unset colorbox
set for [k = 1 : keys] label key_name[k] at screen across(left - 8), first k right textcolor rgb ink

# One hue from light to dark, by the logarithm of the time.
least = smaller(y_low[2], y_low[2 * panels])
most = larger(y_high[2], y_high[2 * panels])
shade(ns) = log(ns / least) / log(larger(most / least, 2))
set palette defined (0 '#f7fbff', 1 '#c6dbef', 2 '#6baed6', 3 '#2171b5', 4 '#08306b')
set cbrange [0 : 1]
set style fill solid noborder
text_on(ns) = ns > 0 && shade(ns) > 0.55 ? 0xffffff : 0x1d2329

# An excess goes under its time, since a cell may be too narrow for both.
has_excess(text) = strstrt(text, ' (') > 0
time_in(text) = has_excess(text) ? text[1 : strstrt(text, ' (') - 1] : text
excess_in(text) = has_excess(text) ? text[strstrt(text, ' (') + 1 : *] : ''

set multiplot
do for [panel = 1 : panels] {
    block = 2 * panel
    set lmargin at screen across(left + pitch * (panel - 1))
    set rmargin at screen across(left + pitch * panel - 16)
    plot data index block using 2:1:(0.49):(0.46):(shade($3)) with boxxyerror fillcolor palette, \
         data index block using 2:($1 - 0.18 * has_excess(strcol(6))):(time_in(strcol(6))):(text_on(field(3))) \
             with labels font font.',12' textcolor rgb variable, \
         data index block using 2:($1 + 0.22):(excess_in(strcol(6))):(text_on(field(3))) \
             with labels font font.',10' textcolor rgb variable, \
         data index block + 1 every :: 1 using 2:(0.5):6 with labels offset 0, 0.7 \
             textcolor rgb ink, \
         data index block + 1 every :: 0 :: 0 using (x_high[3] / 2 + 0.5):(0.5):6 \
             with labels offset 0, 1.9 font font.' Bold,13' textcolor rgb ink
    unset label
}
unset multiplot
