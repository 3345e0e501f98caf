kubectl cordon general-1
ssh general-1 sudo reboot
