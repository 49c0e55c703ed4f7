# The recursion. Its arguments are the disks, the source, the spare and the target.
solve() {
  [ "$1" = 0 ] && return
  solve $(($1 - 1)) "$2" "$4" "$3"
  echo "Move disk $1 from $2 to $4"
  solve $(($1 - 1)) "$3" "$2" "$4"
}
read -r disks
solve "$disks" A B C
