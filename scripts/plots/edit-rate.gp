load 'style.gp'
heading = 'Which solver wins as edits get more frequent'
remark = 'the lowest line wins'
load 'field.gp'
call 'axis.gp' 'x' 'count' 'log' 'edits per query'
call 'axis.gp' 'y' 'time' 'log' 'time per query, edits included'
plot @curves, @whiskers, @dots
