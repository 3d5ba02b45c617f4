import { defineMessages } from '@countersign/ui';

export const useText = defineMessages('admin', {
  en: {
    sections: 'Sections',
    overview: 'Overview',
    alerts: 'Alerts',
    audit: 'Audit',
    switches: 'Switches',
    tools: 'Tools',
    imports: 'Import tickets',
    articles: 'Articles',
    guidance: 'Guidance',
    erase: 'Erase data',
    needs: 'This section needs the permission {{permission}}. Ask an administrator.',
    forAdmins: 'This app is for administrators, and your account has none of their permissions.',
    demoAdmins: 'Sign out and choose admin-a, or admin-c to start with no data.',
  },
  es: {
    sections: 'Secciones',
    overview: 'Resumen',
    alerts: 'Alertas',
    audit: 'Auditoría',
    switches: 'Interruptores',
    tools: 'Herramientas',
    imports: 'Importar tickets',
    articles: 'Artículos',
    guidance: 'Pautas',
    erase: 'Borrar datos',
    needs: 'Esta sección requiere el permiso {{permission}}. Consulta a un administrador.',
    forAdmins: 'Esta aplicación es para administradores y tu cuenta no tiene sus permisos.',
    demoAdmins: 'Cierra la sesión y elige admin-a, o admin-c para empezar sin datos.',
  },
});
