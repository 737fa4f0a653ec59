/* At how many units a field, and at how many goals one search, beats repeated queries. */
#pragma once

#include "report/writer.h"

/* Sentences for each map of those two problems, and the plots. Nothing if there is no such race. */
void add_overtaking(writer *w);
