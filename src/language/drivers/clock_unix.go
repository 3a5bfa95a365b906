package main

import stonehopSyscall "syscall"

// The CPU time of this process.
func stonehopMicroseconds() int64 {
	var usage stonehopSyscall.Rusage
	stonehopSyscall.Getrusage(stonehopSyscall.RUSAGE_SELF, &usage)
	return (usage.Utime.Nano() + usage.Stime.Nano()) / 1000
}
