"""Linux confinement: Landlock decides which files, and seccomp which system calls."""

import errno
import os
import site
import sys
import sysconfig
from pathlib import Path

from linreg.layout import PACKAGE, SHIPPED

EXTRA_MEMORY_BYTES = 2 << 30
FILE_BYTES = 64 << 20
# Enough to compute, import and run threads. No sockets, processes, signals, links or chmod.
SYSTEM_CALLS = """
    read write readv writev pread64 pwrite64 lseek close dup dup2 dup3 pipe pipe2 fsync ftruncate
    stat fstat lstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat
    getdents64 getcwd chdir fchdir unlink unlinkat rename renameat
    mmap munmap mremap mprotect madvise brk mbind membarrier
    futex set_robust_list rseq sched_yield sched_getaffinity getcpu gettid
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall exit exit_group
    clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time times getrusage
    poll ppoll select pselect6 epoll_create1 getrandom uname sysinfo
    getpid getuid geteuid getgid getegid
"""
CLONE_THREAD = 0x10000


def why_unavailable() -> str:
    """Empty if this system can confine a process."""
    if sys.platform != "linux":
        return "it needs Linux"
    try:
        import pyseccomp  # noqa: F401
        from py_landlock import LandlockError, get_abi_version
    except (ImportError, RuntimeError, OSError) as error:
        return f"a library is missing: {error}"
    try:
        get_abi_version()
    except (LandlockError, OSError):
        return "this kernel has no Landlock, which came with Linux 5.13"
    return ""


def readable_paths() -> list[str]:
    paths: list[str | Path] = [
        *(sysconfig.get_path(name) for name in ("stdlib", "platstdlib")),
        *site.getsitepackages(),
        site.getusersitepackages(),
        Path(sys.base_prefix, "lib"),
        PACKAGE,
        PACKAGE.parent / "solutions",
        *(SHIPPED / "data" / name for name in ("food_trucks.csv", "houses.csv")),
        *("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/share/zoneinfo", "/usr/share/fonts"),
        *("/etc/ld.so.cache", "/dev/urandom", "/proc/cpuinfo", "/sys/devices/system/cpu"),
    ]
    return sorted({str(Path(path).resolve()) for path in paths if Path(path).exists()})


class Confinement:
    """Prepared once, in the nursery, and applied by each worker to itself."""

    def __init__(self) -> None:
        import fcntl
        import resource
        import termios

        import pyseccomp as seccomp
        from py_landlock import AccessFs, Landlock

        self.resource = resource  # imported here, or every worker would load it afresh
        self.files, self.reading = Landlock(strict=False), AccessFs.READ_FILE
        for path in readable_paths():
            listing = AccessFs.READ_DIR if Path(path).is_dir() else AccessFs(0)
            self.files.add_path_rule(path, access=AccessFs.READ_FILE | listing)
        self.files.add_path_rule(os.devnull, access=AccessFs.READ_FILE | AccessFs.WRITE_FILE)
        self.scratch_access = (
            AccessFs.READ_FILE
            | AccessFs.READ_DIR
            | AccessFs.WRITE_FILE
            | AccessFs.MAKE_REG
            | AccessFs.REMOVE_FILE
            | AccessFs.TRUNCATE
        )

        self.calls = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))

        def allow(name: str, *conditions: tuple) -> None:
            self.calls.add_rule(seccomp.ALLOW, name, *(seccomp.Arg(*c) for c in conditions))

        for name in SYSTEM_CALLS.split():
            allow(name)
        # Before Linux 6.2, Landlock lets a file that is opened only for reading be truncated.
        for name, flags in (("open", 1), ("openat", 2)):
            allow(name, (flags, seccomp.MASKED_EQ, os.O_TRUNC, 0))
            for mode in (os.O_WRONLY, os.O_RDWR):
                allow(name, (flags, seccomp.MASKED_EQ, os.O_ACCMODE, mode))
        allow("clone", (0, seccomp.MASKED_EQ, CLONE_THREAD, CLONE_THREAD))
        self.calls.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")  # so that libc uses clone
        allow("prlimit64", (0, seccomp.EQ, 0), (2, seccomp.EQ, 0))  # only to read its own
        for command in (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_DUPFD_CLOEXEC):
            allow("fcntl", (1, seccomp.EQ, command))
        for command in (termios.TCGETS, termios.FIOCLEX, termios.FIONCLEX):
            allow("ioctl", (1, seccomp.EQ, command))

    def apply(self, scratch: str) -> None:
        resource = self.resource
        in_use = int(Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()
        for limit, most in (
            (resource.RLIMIT_DATA, in_use + EXTRA_MEMORY_BYTES),
            (resource.RLIMIT_FSIZE, FILE_BYTES),
            (resource.RLIMIT_CORE, 0),
        ):
            resource.setrlimit(limit, (most, most))
        self.files.add_path_rule("/proc/self/cmdline", access=self.reading)  # TensorFlow insists
        self.files.add_path_rule(scratch, access=self.scratch_access).apply()
        self.calls.load()
