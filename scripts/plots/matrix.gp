# A heat map: block 2 has the cells, a row a key, and block 3 the columns' names.
load 'style.gp'
heading = 'A* by open list and heuristic'
remark = 'time a query (path excess); slower cells stand out more; a dash: not raced'

top = 92
row_height = 34
height = top + row_height * keys + 16.0
load 'canvas.gp'
set tmargin at screen down(top)
set bmargin at screen down(top + row_height * keys)
set lmargin at screen across(32 + letter * longest_name)
set rmargin at screen across(width - 16)
set xrange [0.5 : x_high[3] + 0.5]
set yrange [keys + 0.5 : 0.5]
unset border
unset tics
unset grid
unset colorbox
set for [k = 1 : keys] label key_name[k] at graph -0.01, first k right textcolor rgb ink

# One hue from light to dark, by the logarithm of the time.
shade(ns) = log(ns / y_low[2]) / log(larger(y_high[2] / y_low[2], 2))
set palette defined (0 '#f7fbff', 1 '#c6dbef', 2 '#6baed6', 3 '#2171b5', 4 '#08306b')
set cbrange [0 : 1]
set style fill solid noborder
plot data index 2 using 2:1:(0.49):(0.46):(shade($3)) with boxxyerror fillcolor palette, \
     data index 2 using 2:1:6:(field(3) > 0 && shade(field(3)) > 0.55 ? 0xffffff : 0x1d2329) \
         with labels textcolor rgb variable, \
     data index 3 using 2:(0.5):6 with labels offset 0, 0.8 textcolor rgb ink
