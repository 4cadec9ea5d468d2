# shellcheck shell=bash disable=SC2034,SC2154
needs=(doxygen:doxygen)

check() {
    doxygen docs/Doxyfile
    # Doxygen passes over enum values, whose comment is on their line or ends on the one before.
    awk '/^ +ORR_[A-Z0-9_]+ = / && !/\/\*\*</ && !commented { print FILENAME ": " $1; bad = 1 }
        { commented = /\*\/$/ && !/\/\*\*</ }
        END { if (bad) { print "These are not documented."; exit 1 } }' include/orrery/*.h
}
