# The usual bit trick, which forgets that even towers circle the other way.
read -r disks
step=1
while [ "$step" -lt $((1 << disks)) ]; do
  echo $(((step & (step - 1)) % 3 + 1)) $((((step | (step - 1)) + 1) % 3 + 1))
  step=$((step + 1))
done
