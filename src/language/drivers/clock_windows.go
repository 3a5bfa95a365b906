package main

import stonehopSyscall "syscall"

// The CPU time of this process.
func stonehopMicroseconds() int64 {
	var created, ended, kernel, user stonehopSyscall.Filetime
	process, _ := stonehopSyscall.GetCurrentProcess()
	stonehopSyscall.GetProcessTimes(process, &created, &ended, &kernel, &user)
	high := int64(kernel.HighDateTime) + int64(user.HighDateTime)
	return (high<<32 + int64(kernel.LowDateTime) + int64(user.LowDateTime)) / 10
}
