# Loaded first by every plot: the colours, the markers and the data's caption and key.
#
# The caller sets `name` and `format` (svg, png or pdf). NAME.plot holds blocks, two empty lines
# apart, and the plot goes to NAME.FORMAT:
#   block 0     "caption" "heading" "quantity along x, or nothing"
#   block 1     the key, usually a row a solver:  "name" family-number variant-number
#   blocks 2..  the marks:  row-of-the-key x y low high "label"
# A script may set its own `heading` after loading this one.
# Times are in nanoseconds, memory in bytes, and excess in percent.

set encoding utf8
data = name.'.plot'
font = 'Helvetica'
ink = '#1d2329'
faint = '#5b6570'
rule = '#e3e6ea'
width = 860.0
letter = 6.6  # the width of an average letter, to leave room for names

# Paul Tol's "muted" colours and CARTO's additions, chosen for colour-blind readers. Solvers that
# are not named here take turns at the spare ones, from Okabe and Ito.
array spare[6] = [0xe69f00, 0x0072b2, 0xd55e00, 0x56b4e9, 0xcc79a7, 0x009e73]
starts(text, prefix) = strstrt(text, prefix) == 1
uses(text, list) = starts(text, 'astar/'.list.'/') || starts(text, list.':')
colour_of(solver, family) = \
    uses(solver, 'list') ? 0x999933 : \
    uses(solver, 'sorted') ? 0xddcc77 : \
    uses(solver, 'heap') ? 0x332288 : \
    uses(solver, 'heap4') ? 0x88ccee : \
    uses(solver, 'pairing') ? 0x6699cc : \
    uses(solver, 'radix') ? 0xaa4499 : \
    uses(solver, 'bucket') ? 0x44aa99 : \
    uses(solver, 'fifo') ? 0xcc6677 : \
    starts(solver, 'jps/online') ? 0x117733 : \
    starts(solver, 'jps/plus') ? 0x882255 : \
    starts(solver, 'indexed/') ? 0x000000 : \
    starts(solver, 'original/scan') ? 0x888888 : \
    starts(solver, 'original/sort') ? 0x661100 : spare[family % |spare| + 1]

# A family's first variant has one of the five solid markers.
array markers[14] = [7, 5, 9, 13, 11, 6, 4, 8, 12, 10, 2, 15, 1, 14]
marker_of(family, variant) = markers[(family % 5 + variant) % |markers| + 1]

# The originals take much the same time, so one is drawn hollow and dotted over the other.
is_overlaid(solver) = starts(solver, 'original/sort')

larger(a, b) = b > a ? b : a
smaller(a, b) = b < a ? b : a

stats data index 0 using (caption = strcol(1), heading = strcol(2), quantity = strcol(3), 0) nooutput
stats data index 1 using 0 nooutput
keys = int(STATS_records)
array key_name[keys]
array key_colour[keys]
array key_marker[keys]
longest_name = 0
stats data index 1 using (k = int($0) + 1, key_name[k] = strcol(1), \
    key_colour[k] = colour_of(strcol(1), int($2)), \
    key_marker[k] = is_overlaid(strcol(1)) ? 4 : marker_of(int($2), int($3)), \
    longest_name = larger(longest_name, strlen(strcol(1))), 0) nooutput

# A key that looks like an earlier one takes the next marker, and after all of those a spare colour.
is_taken(k) = sum [other = 1 : k - 1] \
    (key_colour[other] == key_colour[k] && key_marker[other] == key_marker[k])
do for [k = 2 : keys] {
    tries = 0
    while (is_taken(k) && tries < |markers| * (|spare| + 1)) {
        key_marker[k] = markers[tries % |markers| + 1]
        if (tries >= |markers|) { key_colour[k] = spare[tries / |markers|] }
        tries = tries + 1
    }
}

# The least and greatest positive x and y of each block. A long whisker may leave the plot
# rather than squeeze everything else.
stats data using (last_block = column(-2), 0) nooutput
blocks = int(last_block)
array x_low[blocks]
array x_high[blocks]
array y_low[blocks]
array y_high[blocks]
longest_label = has_whiskers = 0
field(c) = strcol(c) eq 'NaN' ? 0 : column(c)
do for [b = 2 : blocks] {
    x_low[b] = y_low[b] = 1e300
    x_high[b] = y_high[b] = 0
    stats data index b using (x = field(2), y = field(3), \
        x_low[b] = x > 0 ? smaller(x_low[b], x) : x_low[b], x_high[b] = larger(x_high[b], x), \
        y_low[b] = y > 0 ? smaller(y_low[b], larger(field(4), y / 1.3)) : y_low[b], \
        y_high[b] = larger(y_high[b], smaller(field(5), y * 1.3)), \
        has_whiskers = has_whiskers || field(5) > y, \
        longest_label = larger(longest_label, strlen(strcol(6))), 0) nooutput
}
on_whiskers = has_whiskers ? 'whiskers are 95% intervals' : ''

# Where each key's marks end in block 2.
array last_x[keys]
array last_y[keys]
do for [k = 1 : keys] { last_x[k] = 1; last_y[k] = 0 }
stats data index 2 using (k = int($1), \
    field(3) > 0 ? (last_x[k] = field(2), last_y[k] = field(3)) : 0, 0) nooutput
