# An x-y field between the pixels `left` and `right`, with a legend beside it.

# The legend follows the order in which the lines end, from the top down.
array by_height[keys]
do for [k = 1 : keys] {
    place = 1 + sum [other = 1 : keys] \
        (last_y[other] > last_y[k] || (last_y[other] == last_y[k] && other < k))
    by_height[int(place)] = k
}

height = 460.0
load 'canvas.gp'
left = 96
right = width - 70 - letter * longest_name
top = 68
set tmargin at screen down(top)
set bmargin at screen down(height - 58)
set lmargin at screen across(left)
set rmargin at screen across(right)
set border 3
block = 2
room = 10

legend_y(place) = down(top - 12 + 22 * place)
do for [place = 1 : keys] {
    k = by_height[place]
    set label '' at screen across(right + 28), legend_y(place) point pointtype key_marker[k] \
        pointsize marker_size linewidth 1.5 linecolor rgb key_colour[k]
    set label key_name[k] at screen across(right + 42), legend_y(place) textcolor rgb ink
}

# Commands that narrow the field to one of two panels.
left_panel = 'set multiplot; set rmargin at screen across((left + right) / 2 - 36); room = 4'
right_panel = 'unset label; set lmargin at screen across((left + right) / 2 + 36); \
    set rmargin at screen across(right); room = 4'

# Pieces of plot commands, for the marks of `block`.
of_key(c) = column(1) == k ? column(c) : NaN
whiskers = "data index block using 2:3:4:5:(key_colour[int($1)]) \
    with yerrorbars pointtype -1 linewidth 1.2 linecolor rgb variable"
curves = "for [k = 1 : keys] data index block using 2:(of_key(3)) \
    with lines linewidth 1.8 dashtype 1 + 2 * is_overlaid(key_name[k]) \
    linecolor rgb key_colour[k]"
dots = "data index block using 2:3:(key_marker[int($1)]):(key_colour[int($1)]) \
    with points pointtype variable pointsize marker_size linewidth 1.5 linecolor rgb variable"
