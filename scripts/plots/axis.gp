# call 'axis.gp' AXIS UNIT SCALE TITLE
# Fits axis x or y to the marks of `block`, with about `room` ticks at most.
# UNIT is time, bytes, count, side, percent or factor. SCALE is linear, log, or auto: log for a
# wide range.

shows_y = ARG1 eq 'y' || exists('sideways')
low = shows_y ? y_low[block] : x_low[block]
high = shows_y ? y_high[block] : x_high[block]
if (high <= 0) { low = high = 1.0 }
is_log = ARG3 eq 'log' || (ARG3 eq 'auto' && high / low > 100)

axis_title = ARG4.(is_log ? ' (log scale)' : '')
if (ARG1 eq 'x') {
    set label axis_title at graph 0.5, screen down(height - 18) center textcolor rgb faint
} else {
    set label axis_title at screen across(20), graph 0.5 center rotate textcolor rgb faint
}

in_units(v, a, b, c, d) = v >= 1e9 ? sprintf('%g%s', v / 1e9, d) : \
    v >= 1e6 ? sprintf('%g%s', v / 1e6, c) : v >= 1e3 ? sprintf('%g%s', v / 1e3, b) : \
    sprintf('%g%s', v, a)
tick(v) = v == 0 ? '0' : \
    ARG2 eq 'time' ? in_units(v, ' ns', ' µs', ' ms', ' s') : \
    ARG2 eq 'bytes' ? in_units(v, ' B', ' kB', ' MB', ' GB') : \
    ARG2 eq 'count' ? in_units(v, '', 'k', 'M', 'G') : \
    sprintf('%g', v).(ARG2 eq 'percent' ? '%%' : ARG2 eq 'factor' ? '×' : '')

ticks = ''
if (is_log) {
    margin = larger((high / low) ** 0.04, sqrt(5 * low / high))
    low = low / margin
    high = high * margin
    decades = log10(high / low)
    base = ARG2 eq 'side' ? 2.0 : 10.0
    stride = ceil(log(high / low) / log(base) / larger(room, 3))
    multiples = base == 2 ? '1' : 8 * decades <= room ? '1 1.5 2 3 5 7' : \
        3 * decades <= room ? '1 2 5' : 2 * decades <= room ? '1 3' : '1'
    do for [power = floor(log(low) / log(base)) : floor(log(high) / log(base)) : stride] {
        do for [multiple in multiples] {
            v = multiple * base ** power
            ticks = ticks.sprintf(", '%s' %g", tick(v), v)
        }
    }
    eval 'set logscale '.ARG1
} else {
    decade = 10.0 ** floor(log10(high / room))
    rough = high / room / decade
    step = decade * (rough <= 1 ? 1 : rough <= 2 ? 2 : rough <= 5 ? 5 : 10)
    do for [i = 0 : ceil(high / step)] {
        ticks = ticks.sprintf(", '%s' %g", tick(i * step), i * step)
    }
    low = -0.03 * high
    high = 1.05 * high
    eval 'unset logscale '.ARG1
}
eval sprintf('set %srange [%g : %g]; set %stics (%s)', ARG1, low, high, ARG1, ticks[3:])
