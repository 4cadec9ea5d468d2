// A progress hook in C. One in Python would have to take the GIL every game day.
#include <orrery/base.h>

// Cancels once the int32_t at `flag` is set, which another thread may do.
ORR_API int32_t orrery_python_stopped(void *flag, uint64_t done, uint64_t total);
