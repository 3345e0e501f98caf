- hosts: workers
  serial: 1
  tasks:
    - name: See whether it needs a reboot
      ansible.builtin.stat: {path: /var/run/reboot-required}
      register: marker
    - when: marker.stat.exists
      block:
        - name: Drain
          kubernetes.core.k8s_drain:
            name: "{{ inventory_hostname }}"
            delete_options: {ignore_daemonsets: true, wait_timeout: 300}
          delegate_to: localhost
        - name: Reboot
          ansible.builtin.reboot:
        - name: Uncordon
          ansible.builtin.command: kubectl uncordon {{ inventory_hostname }}
          delegate_to: localhost
